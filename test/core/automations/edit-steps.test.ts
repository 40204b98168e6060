import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyEditStep } from '#core/automations/edit-steps.ts';
import { Steps } from '#core/automations/steps.ts';
import { TEMPLATES } from '#core/automations/templates.ts';
import { requireConsistent } from '#core/edits/consistency.ts';
import { removeFillers } from '#core/edits/fillers.ts';
import { applyGlossary } from '#core/edits/glossary.ts';
import { createTranscript } from '#core/transcript/create-transcript.ts';
import { splitIntoWords } from '#core/transcript/text.ts';
import { prose, texts, wordOf } from '../edits/support.ts';

function saying(text: string, language = 'en') {
  const words = splitIntoWords(text).map((word, index) => ({
    ...word,
    startMs: index * 500,
    endMs: index * 500 + 400,
  }));
  return createTranscript({ language, words, notices: [] }, { durationMs: words.length * 500 });
}

const entriesOf = (pairs: Record<string, string>) =>
  Object.entries(pairs).map(([find, replace]) => ({ find, replace }));

describe('a glossary', () => {
  it.each([
    ['We use cue right daily.', { 'cue right': 'Cuewright' }, 'We use Cuewright daily.'],
    ["I don't know Don's dog, Don.", { Don: 'Dawn' }, "I don't know Dawn's dog, Dawn."],
    ['I don’t know O’Brien.', { Don: 'Dawn', Brien: 'Brian' }, 'I don’t know O’Brien.'],
    [
      "C'est l'Urope qu'Anne aime.",
      { Urope: 'Europe', Anne: 'Ann' },
      "C'est l'Europe qu'Ann aime.",
    ],
    ['Join Zoo, and zoom in.', { Zoo: 'Zoom' }, 'Join Zoom, and zoom in.'],
    ['Take 3, not 3.5 or 1,3.', { 3: 'three' }, 'Take three, not 3.5 or 1,3.'],
    ['The cat scattered.', { cat: 'dog' }, 'The dog scattered.'],
    ["Jon's here, JON.", { jon: 'John' }, "John's here, John."],
    ['Gonna go? I am gonna.', { gonna: 'going to' }, 'Going to go? I am going to.'],
    ['Iphone sales fell.', { iphone: 'iPhone' }, 'iPhone sales fell.'],
    ['Left, then right.', { left: 'right', right: 'left' }, 'Right, then left.'],
    ['In new york or york.', { york: 'York', 'new york': 'NYC' }, 'In NYC or York.'],
    ['Ada met Ada Lovelace.', { Ada: 'Ada Lovelace' }, 'Ada Lovelace met Ada Lovelace.'],
    ['It costs (a+b) now.', { '(a+b)': '$& $1' }, 'It costs $& $1 now.'],
    ['我们去北惊吃饭。', { 北惊: '北京' }, '我们去北京吃饭。'],
  ])('in “%s” with %j', (text, pairs, expected) => {
    expect(prose(applyGlossary(saying(text), entriesOf(pairs)).transcript)).toBe(expected);
  });

  it('gives a replacement the time of what it replaces, and leaves the rest alone', () => {
    const before = saying('We use cue right daily.');
    const { transcript, count } = applyGlossary(before, entriesOf({ 'cue right': 'Cuewright' }));
    expect(count).toBe(1);
    expect(wordOf(transcript, 'Cuewright')).toMatchObject({ startMs: 1000, endMs: 1900 });
    expect(wordOf(transcript, 'daily.')).toBe(wordOf(before, 'daily.'));
  });

  it('changes nothing where the text is already right', () => {
    const before = saying('Ada Lovelace uses an iPhone.');
    const entries = entriesOf({ Ada: 'Ada Lovelace', iphone: 'iPhone' });
    expect(applyGlossary(before, entries)).toEqual({ transcript: before, count: 0 });
  });
});

describe('removing fillers', () => {
  it.each([
    ['Um, so we left.', 'So we left.'],
    ['We took the, uh, ferry.', 'We took the ferry.'],
    ['Well, um, no.', 'Well, no.'],
    ['Apples, uh, um, pears.', 'Apples, pears.'],
    ['We left, um. Then it rained.', 'We left. Then it rained.'],
    ['Is it, erm?', 'Is it?'],
    ['Done. Hmm. Next one.', 'Done. Next one.'],
    ['It was ummm... fine.', 'It was fine.'],
    ['She said "Uh, go home."', 'She said "Go home."'],
    ['Um, iPhones sell.', 'iPhones sell.'],
    ['Um, 5g is here.', '5g is here.'],
    [
      'The ER is 5 mm off, uh-huh. To err is human.',
      'The ER is 5 mm off, uh-huh. To err is human.',
    ],
    ['Um.', ''],
  ])('from “%s”', (text, expected) => {
    expect(prose(removeFillers(saying(text)).transcript)).toBe(expected);
  });

  it.each([
    ['de', 'Er kommt, äh, um acht.', 'Er kommt, um acht.'],
    ['fr', 'Euh, je pense.', 'Je pense.'],
    ['pt-BR', 'Um carro, hum, azul.', 'Um carro, azul.'],
    ['zh', '嗯，我们走吧。', '我们走吧。'],
  ])('goes by the language: %s', (language, text, expected) => {
    expect(prose(removeFillers(saying(text, language)).transcript)).toBe(expected);
  });

  it("takes the user's own phrases, as whole words", () => {
    const before = saying('You know, it is, like, for like-minded people.');
    const { transcript } = removeFillers(before, ['you know', 'like']);
    expect(prose(transcript)).toBe('It is for like-minded people.');
  });

  it('leaves a sound transcript, whose other words have their times', () => {
    const word = fc.constantFrom('um', 'Uh,', 'um.', '"Um,', 'the,', 'ferry', 'Left.', 'now?');
    fc.assert(
      fc.property(fc.array(word, { maxLength: 40 }), (words) => {
        const before = saying(words.join(' '));
        const { transcript } = removeFillers(before);
        requireConsistent(transcript);
        const timesOf = ({ id, startMs, endMs }) => [id, startMs, endMs];
        const kept = before.words.filter(({ text }) => !/u[mh]/i.test(text));
        expect(transcript.words.map(timesOf)).toEqual(kept.map(timesOf));
      }),
    );
  });
});

describe('a step that edits', () => {
  const talk = saying(
    'The morning train leaves at nine from the old harbour by the lighthouse. Um, bring your ticket.',
  );

  it('shows the cues that it changed, and no others', () => {
    const entries = entriesOf({ ticket: 'boarding pass' });
    expect(applyEditStep(talk, { id: 'a', type: 'glossary', entries })).toMatchObject({
      message: '1 replacement',
      samples: [{ before: 'Um, bring your ticket.', after: 'Um, bring your boarding pass.' }],
    });
  });

  it('lays out a track of its own once, and leaves the main one', () => {
    const step = { id: 'a', type: 'reflow', preset: 'vertical', own_track: true } as const;
    const { transcript } = applyEditStep(talk, step);
    expect(transcript.tracks[0]).toBe(talk.tracks[0]);
    const lines = texts(transcript, 1).flatMap((cue) => cue.split('|'));
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(25);
    expect(applyEditStep(transcript, step).transcript).toBe(transcript);
  });

  it('says when it has no fillers for a language', () => {
    const { message } = applyEditStep(saying('Hyvää päivää', 'fi'), {
      id: 'a',
      type: 'fillers',
      also: [],
    });
    expect(message).toMatch(/there is none for Finnish/);
  });
});

it.each([...TEMPLATES])('the template %s can be saved as it is', (_key, { steps }) => {
  expect(Steps.parse(steps)).toEqual(steps);
});

it.each([
  ['Do you know the answer?', 'Do you know the answer?'],
  ['You know the answer.', 'You know the answer.'],
  ['What do you know?', 'What do you know?'],
  ['You know, it was late.', 'It was late.'],
  ['It was late, you know.', 'It was late.'],
])('removes a phrase only as an aside: %s', (text, expected) => {
  expect(prose(removeFillers(saying(text), ['you know']).transcript)).toBe(expected);
});

it('changes no word but those that a rule names', () => {
  const RULES = { Don: 'Dawn', Zoo: 'Zoom', Cue: 'Cue Wright', ann: 'Anna' };
  const NAMED = { Don: 'Dawn', "Don's": "Dawn's", zoo: 'Zoom', Ann: 'Anna', 'Cue,': 'Cue Wright,' };
  const OTHERS = "don't Don’t London dawn zoom ZOOM Zoomed anna cues Wright. canned".split(' ');
  const words = fc.array(fc.constantFrom(...Object.keys(NAMED), ...OTHERS), { minLength: 1 });
  const rules = fc.shuffledSubarray(entriesOf(RULES), { minLength: 4 });
  const property = fc.property(words, rules, (said, entries) => {
    const before = saying(said.join(' '));
    const after = applyGlossary(before, entries).transcript;
    expect(prose(after)).toBe(said.map((word) => NAMED[word] ?? word).join(' '));
    expect(after.words).toEqual(
      expect.arrayContaining(before.words.filter(({ text }) => !(text in NAMED))),
    );
  });
  fc.assert(property, { seed: 20_261_230 });
});
