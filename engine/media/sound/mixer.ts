import type { Mix } from '../model.ts';
import { Limiter } from './limiter.ts';
import type { StereoSamples } from './stereo-resampler.ts';

export const PLAIN_MIX: Mix = { leftGain: 0.5, rightGain: 0.5, leftOnly: [] };

export function isPlain({ leftGain, rightGain, leftOnly }: Mix): boolean {
  const hasPlainGains = leftGain === PLAIN_MIX.leftGain && rightGain === PLAIN_MIX.rightGain;
  return hasPlainGains && leftOnly.length === 0;
}

/** Floating-point files can hold any number. Beyond this (60 dB over), it is damage. */
const MAX_SAMPLE = 1000;

/** A sample as it can be trusted: damage, infinity and NaN become silence. */
export function soundSample(sample = 0): number {
  return Math.abs(sample) <= MAX_SAMPLE ? sample : 0;
}

/** Turns a whole track's stereo, piece by piece, into mono that never clips. */
export class Mixer {
  /** How many samples it has given. */
  position = 0;
  private spanIndex = 0;
  private readonly limiter: Limiter;
  private output = new Float32Array(0);

  constructor(
    private readonly mix: Mix,
    private readonly rate: number,
  ) {
    this.limiter = new Limiter(rate);
  }

  /** The result is valid until the next call. */
  toMono(stereo: StereoSamples): Float32Array {
    const count = stereo.length / 2;
    if (this.output.length < count) this.output = new Float32Array(count);
    const mono = this.output.subarray(0, count);
    const [leftGain, rightGain] = this.gainsAt((1000 * this.position) / this.rate);
    for (let i = 0; i < count; i++) {
      mono[i] = leftGain * soundSample(stereo[2 * i]) + rightGain * soundSample(stereo[2 * i + 1]);
    }
    this.position += count;
    return this.limiter.limit(mono);
  }

  /** Spans have a margin far longer than a piece, so one answer serves the whole piece. */
  private gainsAt(timeMs: number): [left: number, right: number] {
    const { leftGain, rightGain, leftOnly } = this.mix;
    while ((leftOnly[this.spanIndex]?.endMs ?? Infinity) <= timeMs) this.spanIndex++;
    const isLeftOnly = (leftOnly[this.spanIndex]?.startMs ?? Infinity) <= timeMs;
    return isLeftOnly ? [leftGain + rightGain, 0] : [leftGain, rightGain];
  }
}
