// Which stretches of a recording a cut keeps. Cuts fall in the silence between words.
import { findFillers } from '../edits/fillers.ts';
import type { TimeSpan, Transcript, Word } from '../transcript/model.ts';
import { countWhile, lastOf, splitIntoRuns } from '../transcript/runs.ts';
import type { Cut } from './clip.ts';

export type Speech = Pick<Transcript, 'words' | 'language' | 'durationMs'>;
export type Choice = Pick<Cut, 'startMs' | 'endMs' | 'struck' | 'dropsPauses' | 'dropsFillers'>;

/** The silence that a word keeps on each side, where it has that much to itself. */
export const BREATH_MS = 200;
const LONG_PAUSE_MS = 1000;
/** Less than this between two cuts would be a flash. */
const SHORTEST_SPAN_MS = 80;

export function isWithin(word: TimeSpan, { startMs, endMs }: TimeSpan): boolean {
  const middleMs = (word.startMs + word.endMs) / 2;
  return middleMs >= startMs && middleMs <= endMs;
}

export function isStruck(word: TimeSpan, struck: readonly TimeSpan[]): boolean {
  return struck.some((span) => isWithin(word, span));
}

export function extentOf(
  { startMs, endMs = Infinity }: Pick<Cut, 'startMs' | 'endMs'>,
  durationMs: number,
): TimeSpan {
  return { startMs, endMs: Math.min(endMs, durationMs) };
}

function breathBetween(before: Word | undefined, after: Word | undefined): number {
  const gapMs = before && after ? after.startMs - before.endMs : Infinity;
  return Math.max(0, Math.min(BREATH_MS, Math.floor(gapMs / 2)));
}

/** Some words' time, with their share of the silence around them. */
export function withBreaths({ words, durationMs }: Speech, spoken: TimeSpan): TimeSpan {
  const first = countWhile(words, ({ startMs }) => startMs < spoken.startMs);
  const next = countWhile(words, ({ endMs }) => endMs <= spoken.endMs);
  return {
    startMs: Math.max(0, spoken.startMs - breathBetween(words[first - 1], words[first])),
    endMs: Math.min(durationMs, spoken.endMs + breathBetween(words[next - 1], words[next])),
  };
}

/** Runs of words that are left out, each from just after the word before to just before the next. */
function wordCuts(words: readonly Word[], language: string, choice: Choice): TimeSpan[] {
  const fillers = new Set(choice.dropsFillers ? findFillers({ words: [...words], language }) : []);
  const dropped = [...words.entries()].filter(
    ([at, word]) => fillers.has(at) || isStruck(word, choice.struck),
  );
  return splitIntoRuns(dropped, ([previous], [at]) => at > previous + 1).map((run) => {
    const [[from, first], [to, last]] = [run[0], lastOf(run)];
    const [before, after] = [words[from - 1], words[to + 1]];
    return {
      startMs: before ? before.endMs + breathBetween(before, first) : first.startMs - LONG_PAUSE_MS,
      endMs: after ? after.startMs - breathBetween(last, after) : last.endMs + LONG_PAUSE_MS,
    };
  });
}

function pauseCuts(words: readonly Word[], extent: TimeSpan): TimeSpan[] {
  if (words.length === 0) return [];
  const edge = (ms: number): TimeSpan => ({ startMs: ms, endMs: ms });
  let silentFromMs = extent.startMs - BREATH_MS;
  return [...words, edge(extent.endMs + BREATH_MS)].flatMap(({ startMs, endMs }) => {
    const pause = { startMs: silentFromMs + BREATH_MS, endMs: startMs - BREATH_MS };
    const isLong = startMs - silentFromMs > LONG_PAUSE_MS;
    silentFromMs = Math.max(silentFromMs, endMs);
    return isLong ? pause : [];
  });
}

export function keptSpans(
  { words: all, language, durationMs }: Speech,
  choice: Choice,
): TimeSpan[] {
  const extent = extentOf(choice, durationMs);
  const words = all.filter((word) => isWithin(word, extent));
  const cuts = [
    ...wordCuts(words, language, choice),
    ...(choice.dropsPauses ? pauseCuts(words, extent) : []),
    { startMs: extent.endMs, endMs: Infinity },
  ].sort((a, b) => a.startMs - b.startMs);

  const kept: TimeSpan[] = [];
  let fromMs = extent.startMs;
  for (const cut of cuts) {
    if (cut.startMs - fromMs >= SHORTEST_SPAN_MS)
      kept.push({ startMs: fromMs, endMs: cut.startMs });
    fromMs = Math.max(fromMs, cut.endMs);
  }
  return kept;
}
