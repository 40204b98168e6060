import { EditRefused } from '../edits/refusal.ts';
import type { TimeSpan, Word } from '../transcript/model.ts';
import { lastOf, splitIntoRuns } from '../transcript/runs.ts';
import { MAX_STRUCK } from './clip.ts';
import { isStruck, isWithin } from './kept-spans.ts';

/** What is struck once the words of `spoken` are, or no longer are. Neighbours become one passage. */
export function withStruck(
  words: readonly Word[],
  struck: readonly TimeSpan[],
  spoken: TimeSpan,
  isOut: boolean,
): TimeSpan[] {
  const out = [...words.entries()].filter(([, word]) =>
    isWithin(word, spoken) ? isOut : isStruck(word, struck),
  );
  const passages = splitIntoRuns(out, ([previous], [at]) => at > previous + 1);
  if (passages.length > MAX_STRUCK) {
    throw new EditRefused(`At most ${MAX_STRUCK} passages can be struck from a clip.`);
  }
  return passages.map((run) => ({ startMs: run[0][1].startMs, endMs: lastOf(run)[1].endMs }));
}
