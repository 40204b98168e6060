import { describe, expect, it } from 'vitest';
import {
  VoicePrint,
  matchVoices,
  mergeVoicePrints,
  voicePrintOf,
} from '#engine/speech/speakers/voice-prints.ts';
import { WHISPER_SPACE } from '#engine/speech/speakers/voices.ts';
import { madeUpConversation } from '#test/support/made-up-voices.ts';

function printOf(person: number, { seconds = 20, seed = 0 } = {}) {
  const { words, voices } = madeUpConversation([[person, seconds]], { seed });
  return voicePrintOf(voices, words) as VoicePrint;
}

describe('a voice print', () => {
  it('is small, and survives being stored', () => {
    const stored = JSON.stringify(printOf(1, { seconds: 600 }));
    expect(stored.length).toBeLessThan(2000);
    expect(matchVoices([printOf(1)], [VoicePrint.parse(JSON.parse(stored))])).toEqual([0]);
  });

  it('is not made from a few words, or from samples that only their own recording explains', () => {
    const { words, voices } = madeUpConversation([[1, 20]]);
    expect(voicePrintOf(voices, words.slice(0, 3))).toBeUndefined();
    expect(voicePrintOf(voices, [])).toBeUndefined();
    expect(voicePrintOf({ ...voices, space: WHISPER_SPACE }, words)).toBeUndefined();
  });

  it('finds the known voices in another recording, and leaves strangers alone', () => {
    const heard = [printOf(3, { seed: 1 }), undefined, printOf(9), printOf(1, { seed: 1 })];
    const known = [printOf(1), printOf(2), printOf(3)];
    expect(matchVoices(heard, known)).toEqual([2, undefined, undefined, 0]);
  });

  it('goes to one speaker only, the likest', () => {
    const heard = [printOf(1, { seconds: 8, seed: 1 }), printOf(1, { seconds: 60, seed: 2 })];
    expect(matchVoices(heard, [printOf(1)])).toEqual([undefined, 0]);
  });

  it('adds up with another of the same person, unless a newer space has replaced its own', () => {
    const merged = mergeVoicePrints(printOf(1), printOf(1, { seed: 1 }));
    expect(merged.seconds).toBeCloseTo(40);
    expect(matchVoices([printOf(1, { seed: 2 })], [merged])).toEqual([0]);

    const outdated = { ...printOf(1), space: 'another' };
    expect(matchVoices([printOf(1)], [outdated])).toEqual([undefined]);
    expect(mergeVoicePrints(outdated, merged)).toEqual(merged);
  });
});
