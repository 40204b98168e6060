import { at, range } from '../numbers.ts';
import type { TapeVoice } from '../parakeet/sample-voices.ts';
import { lengthOf, ticks } from '../signal/levels.ts';
import type { Span } from '../signal/levels.ts';
import { centreOf } from '../speakers/vectors.ts';
import { FRAME_TICKS } from './encode.ts';
import type { Tape } from '../signal/tape.ts';

/** Short samples get the most from a short recording. Ten hours of them would take 150 MB. */
const FIRST_CHUNKS_SAMPLE = ticks(200);
const LATER_SAMPLE = ticks(400);
/** A sample must be sound for at least this share of its length. */
const LEAST_ACTIVITY = 0.4;

/** Averages a window's `sound` frames over short stretches, leaving out pauses. */
export function sampleVoices(
  tape: Tape,
  window: Span,
  sound: readonly Float32Array[],
  { isFirstChunk }: { isFirstChunk: boolean },
): TapeVoice[] {
  const length = isFirstChunk ? FIRST_CHUNKS_SAMPLE : LATER_SAMPLE;
  const frames = sound.map((vector, index) => ({
    vector,
    weight: at(tape.activity, window.start + index * FRAME_TICKS),
  }));
  const each = length / FRAME_TICKS;
  return range(Math.floor(lengthOf(window) / length)).flatMap((index) => {
    const { vector, weight } = centreOf(frames.slice(index * each, (index + 1) * each));
    const start = window.start + index * length;
    return weight >= LEAST_ACTIVITY * each ? [{ start, end: start + length, vector }] : [];
  });
}
