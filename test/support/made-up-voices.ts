/** Conversations with no sound: words, and the samples that a model might have taken of them. */
import type { HeardWord } from '#core/transcript/model.ts';
import { range } from '#engine/speech/numbers.ts';
import { PARAKEET_SPACE, packVector } from '#engine/speech/speakers/voices.ts';
import type { VoiceSample, Voices } from '#engine/speech/speakers/voices.ts';

const WIDTH = 64;
const WORD_MS = 400;
const WORDS_A_SENTENCE = 5;
const PAUSE_MS = 300;

/** Vectors of about unit length that depend only on the seed. */
function vectorsFrom(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const next = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state / 2 ** 31;
  };
  return () => Float32Array.from(range(WIDTH), () => next() * Math.sqrt(3 / WIDTH));
}

/**
 * Each turn is a person's number and how many seconds they speak for. A person sounds the same in
 * every conversation, and each word has `p` and that number as its speaker.
 */
export function madeUpConversation(turns: [person: number, seconds: number][], { seed = 0 } = {}) {
  const wobble = vectorsFrom(1000 + seed);
  const words: HeardWord[] = [];
  const samples: VoiceSample[] = [];
  let startMs = 0;
  for (const [person, seconds] of turns) {
    const voice = vectorsFrom(person)();
    const count = Math.round((seconds * 1000) / WORD_MS);
    for (const index of range(count)) {
      const isLast = index === count - 1 || (index + 1) % WORDS_A_SENTENCE === 0;
      const span = { startMs, endMs: startMs + WORD_MS };
      words.push({ text: isLast ? 'Word.' : 'Word', ...span, speaker: `p${person}` });
      samples.push({ ...span, ...packVector(wobble().map((value, i) => value + voice[i])) });
      startMs = span.endMs + (isLast ? PAUSE_MS : 0);
    }
  }
  const voices: Voices = { space: PARAKEET_SPACE, samples };
  return { words, voices };
}
