import { describe, expect, it } from 'vitest';
import { applyEdits } from '#core/edits/apply-edits.ts';
import { Edits } from '#core/edits/edit.ts';
import { editsBetween } from '#core/edits/edits-between.ts';
import { insertCue } from '#core/edits/insert-cue.ts';
import { correctText, setCueText } from '#core/edits/text.ts';
import { exportTranscript } from '#core/formats/export.ts';
import { transcriptOf } from '../transcript/samples.ts';
import { cue, prose, texts, times } from './support.ts';

const SENTENCE = 'Well, there is not much difference between those two places.';
const heard = transcriptOf(`I see. [2500] ${SENTENCE} [2500] They all call me a Yankee.`, 'en', 90);
const retype = (now, text: string) => correctText(now, [{ from: 0, to: now.words.length, text }]);
const around = (typed: string) => `I see. ${typed} They all call me a Yankee.`;
const wordTimes = ({ words }) => words.map(({ startMs, endMs }) => [startMs, endMs]);

describe('a sentence that is deleted, and typed again after a save and a reload', () => {
  const sent = JSON.stringify(editsBetween(heard, retype(heard, around(''))));
  const stored = applyEdits(heard, Edits.parse(JSON.parse(sent)));

  it('is back where it was said', () => {
    const retyped = retype(stored, around(SENTENCE));
    expect(wordTimes(retyped)).toEqual(wordTimes(heard));
    expect([texts(retyped), times(retyped)]).toEqual([texts(heard), times(heard)]);
  });

  it('is so too when the typist pauses after each word', () => {
    const words = SENTENCE.split(' ');
    const retyped = words.reduce(
      (now, _, last) => retype(now, around(words.slice(0, last + 1).join(' '))),
      stored,
    );
    expect(wordTimes(retyped)).toEqual(wordTimes(heard));
    expect(times(retyped)[1][0]).toBe(times(heard)[1][0]);
    expect(times(retyped).at(-1)).toEqual(times(heard).at(-1));
  });
});

it('gives words the time of speech that the recogniser missed', () => {
  const spot = { kind: 'speech-without-words', startMs: 3000, endMs: 6000 };
  const missed = { ...transcriptOf('I see. [9000] Goodbye.'), review: [spot] };
  const filled = retype(missed, 'I see. And here is the rest. Goodbye.');
  expect(texts(filled)).toEqual(['I see.', 'And here is the rest.', 'Goodbye.']);
  expect(times(filled)[1][0]).toBe(3000);
});

it('exports a new cue only once it has been typed in', async () => {
  const srt = async (now) => new TextDecoder().decode(await exportTranscript(now, 'srt'));
  const inserted = insertCue(heard, cue(1), 1500);
  expect(prose(inserted)).toContain('…');
  expect(await srt(inserted)).toBe(await srt(heard));
  expect(await srt(setCueText(inserted, cue(1), '… what?'))).toContain('… what?');
});
