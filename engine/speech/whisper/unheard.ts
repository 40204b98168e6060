/** Tells what the decoder heard from what it made up, by where it listened as it wrote. */
import { splitIntoRuns } from '#core/transcript/runs.ts';
import { mean, quantile, range } from '../numbers.ts';
import { ticks } from '../signal/levels.ts';
import type { WrittenToken } from './beam.ts';
import type { Focus } from './focus.ts';
import type { Tokenizer } from './tokenizer.ts';
import type { Evidence } from './verdict.ts';

export type FocusedToken = WrittenToken & Focus;

/** Speech has a mean focus of 0.35 to 0.55, a mumbled "OK" 0.2, and an invention 0.05 to 0.2. */
const WEAK_FOCUS = 0.25;
const NO_FOCUS = 0.15;
/** A model that can't say "no speech" takes music for English, but is less sure than this. */
const SURE_OF_LANGUAGE = 0.9;
/** The other models give at least 1 in 1,000 to "no speech", however clear the speech. */
const NEVER = 1e-6;

/** A shorter run of tokens comes up twice by chance. */
const SHORTEST_ECHO = 4;
/** Nobody says a token in less than twice this. */
const LEAST_ADVANCE_A_TOKEN = ticks(40);

const ENDS_SENTENCE = /\p{Sentence_Terminal}\p{P}*$/u;

function meanFocus(tokens: readonly Focus[]): number {
  return mean(tokens.map(({ share }) => share));
}

/** `large-v3-turbo` was trained not to use its token for that, and never describes a sound. */
function cannotSayNoSpeech({ impression }: Evidence): boolean {
  return impression.noSpeech < NEVER;
}

/** Whether a whole text was written for a sound that isn't speech, though the probe couldn't tell. */
export function isInvented(tokens: readonly Focus[], evidence: Evidence): boolean {
  const least = evidence.impression.certainty < SURE_OF_LANGUAGE ? WEAK_FOCUS : NO_FOCUS;
  return cannotSayNoSpeech(evidence) && meanFocus(tokens) < least;
}

/** Leaves out sentences written for the music or the hush before, between or after real ones. */
export function withoutInventions(
  tokens: FocusedToken[],
  evidence: Evidence,
  tokenizer: Tokenizer,
): FocusedToken[] {
  if (!cannotSayNoSpeech(evidence)) return tokens;
  const textOf = ({ token }: FocusedToken): string =>
    new TextDecoder().decode(tokenizer.bytesOf(token));
  return splitIntoRuns(tokens, (previous) => ENDS_SENTENCE.test(textOf(previous)))
    .filter((sentence) => meanFocus(sentence) >= NO_FOCUS)
    .flat();
}

/** Whether a copy of some tokens was read off the same audio again, or off none. */
function isEcho(first: readonly Focus[], copy: readonly Focus[]): boolean {
  const advances = copy.map(({ tick }, index) => Math.abs(tick - (first[index]?.tick ?? 0)));
  const isSamePlace = quantile(advances, 0.5) < copy.length * LEAST_ADVANCE_A_TOKEN;
  return isSamePlace || meanFocus(copy) < Math.min(meanFocus(first) / 2, WEAK_FOCUS);
}

/** How many of the next tokens echo some that were kept. */
function echoLength(kept: readonly FocusedToken[], next: readonly FocusedToken[]): number {
  const lengths = range(kept.length).map((from) => {
    let length = 0;
    while (length < next.length && kept[from + length]?.token === next[length]?.token) length++;
    const isLong = length >= SHORTEST_ECHO;
    return isLong && isEcho(kept.slice(from, from + length), next.slice(0, length)) ? length : 0;
  });
  return Math.max(0, ...lengths);
}

/**
 * Where people talk over each other, the decoder can go back and write a sentence again. That is
 * no loop, since it may happen only once or have other words between, so the beam lets it pass.
 */
export function withoutRereadings(tokens: readonly FocusedToken[]): FocusedToken[] {
  const kept: FocusedToken[] = [];
  let rest = tokens;
  while (rest.length > 0) {
    const length = echoLength(kept, rest);
    if (length === 0) kept.push(...rest.slice(0, 1));
    rest = rest.slice(Math.max(length, 1));
  }
  return kept;
}
