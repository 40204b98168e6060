import type { TimeSpan } from '../transcript/model.ts';
import { countWhile } from '../transcript/runs.ts';

/** A stretch of the recording, and when it starts in the clip. */
export interface PlacedSpan extends TimeSpan {
  atMs: number;
}

/** Goes between a recording's time and that of some of its stretches, played one after another. */
export class ClipClock {
  readonly spans: PlacedSpan[] = [];
  readonly durationMs: number;

  constructor(spans: readonly TimeSpan[]) {
    let atMs = 0;
    for (const { startMs, endMs } of spans) {
      this.spans.push({ startMs, endMs, atMs });
      atMs += endMs - startMs;
    }
    this.durationMs = atMs;
  }

  /** The span that holds a moment of the recording or, if that was cut, the next. */
  spanFrom(sourceMs: number): PlacedSpan | undefined {
    return this.spans[countWhile(this.spans, ({ endMs }) => endMs <= sourceMs)];
  }

  /** A moment that was cut is at its cut. */
  toClip(sourceMs: number): number {
    const span = this.spanFrom(sourceMs);
    return span ? span.atMs + Math.max(0, sourceMs - span.startMs) : this.durationMs;
  }

  toSource(clipMs: number): number {
    const span =
      this.spans[
        Math.max(
          1,
          countWhile(this.spans, ({ atMs }) => atMs <= clipMs),
        ) - 1
      ];
    return span ? span.startMs + clipMs - span.atMs : 0;
  }
}
