import type { TimeSpan } from '#core/transcript/model.ts';
import { countWhile } from '#core/transcript/runs.ts';

/** The index of the last span that has started by `ms`, or -1. Spans are in order. */
export function indexStartedBy(spans: readonly Pick<TimeSpan, 'startMs'>[], ms: number): number {
  return countWhile(spans, (span) => span.startMs <= ms) - 1;
}

/** The index of the span that covers `ms`, or ended less than `lingerMs` before it, or -1. */
export function indexAt(spans: readonly TimeSpan[], ms: number, lingerMs = 0): number {
  const index = indexStartedBy(spans, ms);
  const span = spans[index];
  return span && ms < span.endMs + lingerMs ? index : -1;
}
