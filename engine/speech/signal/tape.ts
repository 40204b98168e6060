import { sum } from '../numbers.ts';
import { TICK_SAMPLES, lengthOf, measureLevels, ticks } from './levels.ts';
import type { Span } from './levels.ts';
import { cutCosts, findSounds, measureActivity } from './pauses.ts';

/** Shorter pauses are kept whole: they tell Whisper where sentences end. */
const SHORTEST_DROPPED = ticks(1500);
/** Kept on each side of a sound, for the faint starts and ends of words. */
const MARGIN = ticks(400);

function splice(values: Float32Array, pieces: readonly Span[], perTick: number): Float32Array {
  const spliced = new Float32Array(sum(pieces.map(lengthOf)) * perTick);
  let filled = 0;
  for (const piece of pieces) {
    spliced.set(values.subarray(piece.start * perTick, piece.end * perTick), filled);
    filled += lengthOf(piece) * perTick;
  }
  return spliced;
}

/** A recording with its long silences cut out. They would cost time, and invite invented words. */
export class Tape {
  /** For each tick, from 0 in a pause to 1 in a sound. */
  readonly activity: Float32Array;
  readonly levels: Float32Array;
  readonly cutCosts: Float32Array;
  private readonly samples: Float32Array;
  private readonly pieces: Span[];

  constructor(recording: Float32Array) {
    const levels = measureLevels(recording);
    this.pieces = findSounds(levels, { shortestGap: SHORTEST_DROPPED }).map(({ start, end }) => ({
      start: Math.max(start - MARGIN, 0),
      end: Math.min(end + MARGIN, levels.length),
    }));
    this.samples = splice(recording, this.pieces, TICK_SAMPLES);
    this.activity = splice(measureActivity(levels), this.pieces, 1);
    this.levels = splice(levels, this.pieces, 1);
    this.cutCosts = splice(cutCosts(levels), this.pieces, 1);
  }

  get length(): number {
    return this.activity.length;
  }

  samplesOf({ start, end }: Span): Float32Array {
    return this.samples.subarray(start * TICK_SAMPLES, end * TICK_SAMPLES);
  }

  /** Where a span of the tape lies in the recording: in several places, if it crosses a splice. */
  locate(span: Span): Span[] {
    const places: Span[] = [];
    let tapeStart = 0;
    for (const piece of this.pieces) {
      const start = Math.max(piece.start + span.start - tapeStart, piece.start);
      const end = Math.min(piece.start + span.end - tapeStart, piece.end);
      if (start < end) places.push({ start, end });
      tapeStart += lengthOf(piece);
    }
    return places;
  }

  /** The one place in the recording that holds the most of a span. */
  place(span: Span): Span {
    return this.locate(span).reduce((best, some) =>
      lengthOf(some) > lengthOf(best) ? some : best,
    );
  }
}
