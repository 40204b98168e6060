import type { HeardWord, ReviewSpot, TimeSpan } from './model.ts';
import { repeatedPhrases } from './repeated-phrases.ts';
import { lastOf, splitIntoRuns } from './runs.ts';

/** A list that is longer than this doesn't get listened to. */
const MAX_SPOTS = 20;

const MIN_WORDLESS_MS = 2500;

const LOW_CONFIDENCE = 0.5;
const MIN_DOUBTFUL_WORDS = 3;

/** The passages that a person should listen to, in order. Of too many, the longest are kept. */
export function findReviewSpots(
  words: readonly HeardWord[],
  speech: readonly TimeSpan[] = [],
): ReviewSpot[] {
  const spots = [
    ...named('speech-without-words', speechWithoutWords(words, speech)),
    ...named('repeated-phrase', repeatedPhrases(words)),
    ...named('low-confidence', doubtfulRuns(words)),
  ];
  return spots
    .sort((a, b) => lengthMs(b) - lengthMs(a))
    .slice(0, MAX_SPOTS)
    .sort((a, b) => a.startMs - b.startMs);
}

function named(kind: ReviewSpot['kind'], spans: TimeSpan[]): ReviewSpot[] {
  return spans.map((span) => ({ kind, ...span }));
}

function lengthMs({ startMs, endMs }: TimeSpan): number {
  return endMs - startMs;
}

function speechWithoutWords(words: readonly HeardWord[], speech: readonly TimeSpan[]): TimeSpan[] {
  const isLong = (span: TimeSpan): boolean => lengthMs(span) >= MIN_WORDLESS_MS;
  const gaps = [...words, undefined]
    .map((word, index) => ({
      startMs: words[index - 1]?.endMs ?? 0,
      endMs: word?.startMs ?? Infinity,
    }))
    .filter(isLong);

  return gaps.flatMap((gap) =>
    speech
      .filter((span) => span.startMs < gap.endMs && span.endMs > gap.startMs)
      .map((span) => ({
        startMs: Math.max(span.startMs, gap.startMs),
        endMs: Math.min(span.endMs, gap.endMs),
      }))
      .filter(isLong),
  );
}

/** One confident word between doubtful ones doesn't end a run, but a long silence does. */
function doubtfulRuns(words: readonly HeardWord[]): TimeSpan[] {
  const doubtful = words.flatMap(({ confidence = 1, startMs, endMs }, index) =>
    confidence < LOW_CONFIDENCE ? [{ index, startMs, endMs }] : [],
  );
  return splitIntoRuns(
    doubtful,
    (previous, word) =>
      word.index - previous.index > 2 || word.startMs - previous.endMs > MIN_WORDLESS_MS,
  )
    .filter((run) => run.length >= MIN_DOUBTFUL_WORDS)
    .map((run) => ({ startMs: run[0].startMs, endMs: lastOf(run).endMs }));
}
