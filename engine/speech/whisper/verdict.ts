/** Whisper writes something for any sound. This decides whether anybody said it. */
import { mean } from '../numbers.ts';
import type { Draft } from './beam.ts';
import type { Impression } from './probe.ts';

/** Speech is nearly always above this certainty of its language, and other sounds below. */
const CERTAIN = 0.7;
/** Music and noise reach this probability of no speech or of a description. So can a mumble. */
const SUSPECT = 0.3;
const HOPELESS = 0.6;
/** Below this probability of a description, it is a strange voice that raises that of no speech. */
const NO_URGE = 0.1;
/** Whisper's guesses have a lower mean log-probability than this. */
const FLUENT = -1.1;
/** What Whisper invents is a stock phrase or a loop, with fewer different token pairs than this. */
const RICH_PAIRS = 20;

export interface Evidence {
  impression: Impression;
  urgeToDescribe: number;
}

/** Not worth decoding. */
export function isSurelyNotSpeech({ impression }: Evidence): boolean {
  return impression.noSpeech > HOPELESS && impression.certainty < CERTAIN;
}

export function soundsLikeSpeech({ impression, urgeToDescribe }: Evidence): boolean {
  if (impression.certainty >= CERTAIN && urgeToDescribe < NO_URGE) return true;
  const doubt = Math.max(impression.noSpeech, urgeToDescribe);
  return doubt < (impression.certainty >= CERTAIN ? SUSPECT : SUSPECT / 2);
}

/** Whether to keep a text. The less a passage sounds like speech, the more its text must convince. */
export function isBelievable(
  { tokens, repeats }: Draft,
  passage: Evidence & { prompt: readonly number[] },
  { isWary }: { isWary: boolean },
): boolean {
  const isFluent = mean(tokens.map(({ logProb }) => logProb)) >= FLUENT;
  if (soundsLikeSpeech(passage)) return isFluent || !isWary;

  // With nothing to hear, Whisper reads the vocabulary back.
  const own = tokens.map(({ token }) => token).filter((id) => !passage.prompt.includes(id));
  const pairs = new Set(own.map((id, index) => `${own[index - 1]} ${id}`));
  return (
    isFluent && (pairs.size >= RICH_PAIRS || (!repeats && passage.impression.certainty >= CERTAIN))
  );
}
