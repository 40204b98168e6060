import { expect, it } from 'vitest';
import { joinWords, splitIntoWords } from '#core/transcript/text.ts';
import { withoutFillers } from '#engine/speech/words/fillers.ts';

it.each([
  ['en', 'We could, uh, go.', 'We could go.'],
  ['en', 'So, um, we went.', 'So, we went.'],
  ['en-GB', 'Right. Erm, uh, shall we?', 'Right. Shall we?'],
  ['en', 'Um iPhones are dear.', 'iPhones are dear.'],
  ['en', 'It was, um. Never mind.', 'It was. Never mind.'],
  ['en', 'Was it Tuesday uh? No.', 'Was it Tuesday? No.'],
  ['en', 'Yes. Um. No.', 'Yes. No.'],
  ['en', 'He said "um, no".', 'He said "no".'],
  ['en', 'Uh, um.', ''],
  ['de', 'Wir kommen, äh, um acht.', 'Wir kommen um acht.'],
  ['fr', 'Euh, je pense que oui.', 'Je pense que oui.'],
  ['ru', 'Это, э-э, хорошо.', 'Это, хорошо.'],
])('in %s, makes "%s" into "%s"', (language, said, written) => {
  expect(joinWords(withoutFillers(splitIntoWords(said), language))).toBe(written);
});

it.each([
  ['en', 'Uh-huh, mm-hmm, uh-oh: off to the ER with an umbrella.'],
  ['pt', 'Um café, por favor.'],
  ['de', 'Er kommt um acht.'],
  ['da', 'Det er godt.'],
])('in %s, keeps all of "%s"', (language, said) => {
  const words = splitIntoWords(said);
  expect(withoutFillers(words, language)).toEqual(words);
});
