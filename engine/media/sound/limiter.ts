/** How long the limiter takes to let go by a factor of e. */
const RELEASE_MS = 200;

/** Keeps sound, piece by piece, from passing full scale. */
export class Limiter {
  private readonly release: number;
  /** What samples are divided by. It stays at 1 unless one would pass full scale. */
  private excess = 1;

  constructor(rate: number) {
    this.release = Math.exp(-1000 / (RELEASE_MS * rate));
  }

  /** Changes the samples in place. */
  limit(samples: Float32Array): Float32Array {
    let { excess } = this;
    for (let i = 0; i < samples.length; i++) {
      const sample = samples[i] ?? 0;
      excess = Math.max(1, Math.abs(sample), excess * this.release);
      samples[i] = sample / excess;
    }
    this.excess = excess;
    return samples;
  }
}
