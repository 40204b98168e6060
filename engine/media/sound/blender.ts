import { Limiter } from './limiter.ts';

/** Containers interleave their tracks far more closely than this. */
const MAX_LAG_SECONDS = 30;

/**
 * Adds up several sounds that arrive side by side. It waits only so long for any of them, so a
 * track that pauses or ends early costs no memory.
 */
export class Blender {
  private readonly limiter: Limiter;
  private readonly sum: Float32Array;
  /** The position of the first sample in `sum`. */
  private sent = 0;
  private end = 0;

  constructor(
    rate: number,
    private readonly onSamples: (samples: Float32Array) => void,
  ) {
    this.limiter = new Limiter(rate);
    this.sum = new Float32Array(2 * MAX_LAG_SECONDS * rate);
  }

  /** @param position How many samples of the same sound came before these. */
  add(samples: Float32Array, position: number): void {
    const { sum } = this;
    this.end = Math.max(this.end, position + samples.length);
    while (this.end - this.sent > sum.length) this.send(sum.length / 2);

    const offset = position - this.sent;
    for (let i = Math.max(0, -offset); i < samples.length; i++) {
      sum[offset + i] = (sum[offset + i] ?? 0) + (samples[i] ?? 0);
    }
  }

  finish(): void {
    this.send(this.end - this.sent);
  }

  private send(count: number): void {
    const { sum } = this;
    this.onSamples(this.limiter.limit(sum.subarray(0, count)));
    sum.copyWithin(0, count).fill(0, sum.length - count);
    this.sent += count;
  }
}
