import { describe, expect, it } from 'vitest';
import { focusOf } from '#engine/speech/whisper/focus.ts';
import { Tokenizer } from '#engine/speech/whisper/tokenizer.ts';
import {
  isInvented,
  withoutInventions,
  withoutRereadings,
} from '#engine/speech/whisper/unheard.ts';
import { soundsLikeSpeech } from '#engine/speech/whisper/verdict.ts';

const VOCABULARY = ['we', 'need', 'a', 'plan', 'yeah', 'thank', 'you', '.'];
const PLAN = 'we need a plan .';

/** Tokens that were listened for a quarter of a second apart. */
const heard = (text: string, from: number, share = 0.5) =>
  text.split(' ').map((word, index) => ({
    token: VOCABULARY.indexOf(word),
    logProb: 0,
    attention: new Float32Array(),
    tick: from + 25 * index,
    share,
  }));
const textOf = (tokens) => tokens.map(({ token }) => VOCABULARY[token]).join(' ');
const evidence = (noSpeech: number, certainty: number, urgeToDescribe = 0) => ({
  impression: { noSpeech, certainty, language: 'en', languages: new Map() },
  urgeToDescribe,
});

it('finds the half second that was listened to most, and never in the padding', () => {
  const frames = [0, 25, 50, 75, 100].map((start) => ({ start, end: start + 25 }));
  const attention = Float32Array.of(0.125, 0, 0.125, 0.25, 0.5);
  expect(focusOf(attention, frames, 100)).toEqual({ tick: 75, share: 0.375 });
});

describe('a sentence that is written again', () => {
  const once = [...heard(PLAN, 0), ...heard('yeah .', 150)];

  it('stands once if it was read off the same audio', () => {
    const tokens = [...once, ...heard(PLAN, 5), ...heard('thank you .', 300), ...heard(PLAN, 0)];
    expect(textOf(withoutRereadings(tokens))).toBe(`${PLAN} yeah . thank you .`);
  });

  it('stands once if it was read off nothing', () => {
    expect(withoutRereadings([...once, ...heard(PLAN, 900, 0.1)])).toEqual(once);
  });

  it('stands twice if it was said twice', () => {
    const tokens = [...once, ...heard(PLAN, 200)];
    expect(withoutRereadings(tokens)).toEqual(tokens);
  });
});

describe('with a model that never says "no speech"', () => {
  it('a text is invented if it was heard nowhere, whatever it says', () => {
    expect(isInvented(heard(PLAN, 0, 0.18), evidence(1e-11, 0.6))).toBe(true);
    expect(isInvented(heard('thank you .', 0), evidence(1e-11, 0.6))).toBe(false);
    expect(isInvented(heard('yeah .', 0, 0.18), evidence(1e-11, 0.99))).toBe(false);
    expect(isInvented(heard(PLAN, 0, 0.18), evidence(0.01, 0.6))).toBe(false);
  });

  it('so is one sentence after real ones', () => {
    const tokens = [...heard(PLAN, 0), ...heard('thank you .', 900, 0.08)];
    const kept = withoutInventions(tokens, evidence(1e-11, 0.99), new Tokenizer(VOCABULARY));
    expect(textOf(kept)).toBe(PLAN);
  });
});

it('takes a strange voice for speech, but not a sound that Whisper would describe', () => {
  expect(soundsLikeSpeech(evidence(0.7, 0.9, 0.02))).toBe(true);
  expect(soundsLikeSpeech(evidence(0.25, 0.85, 0.9))).toBe(false);
});
