import { at, dot, mean, range } from '../../numbers.ts';
import { cholesky, difference, solveLower, solveUpper, spreadPick } from '../vectors.ts';
import { unpackVector } from '../voices.ts';
import type { VoiceSample } from '../voices.ts';

const MAX_STEPS = 1500;
/** A channel that hardly varies is treated as if it varied by this share of the usual. */
const LEAST_SPREAD = 0.1;
/** How much of the covariance is assumed rather than measured: a recording has too few samples. */
const SHRINKAGE = 0.5;

/**
 * Measures distance between voices, whatever they say.
 *
 * From one sample to the next, the sounds change and the speaker nearly never does. So the
 * covariance of those steps is that of the sounds, and whitening by it leaves the speakers.
 */
export class VoiceSpace {
  private readonly spreads: Float32Array;
  private readonly factor: Float32Array[];
  /** Makes two samples of one voice √2 apart, on average. */
  private readonly unit: number = 1;

  /** Takes at least two samples, in order. */
  constructor(samples: readonly VoiceSample[]) {
    const pairs = samples
      .slice(1)
      .map((sample, index) => [samples[index] ?? sample, sample] as const);
    const steps = spreadPick(pairs, MAX_STEPS).map(([a, b]) =>
      difference(unpackVector(a), unpackVector(b)),
    );
    const channels = range(steps[0]?.length ?? 0).map((channel) =>
      Float32Array.from(steps, (step) => at(step, channel)),
    );
    const energies = channels.map((channel) => dot(channel, channel));
    const least = LEAST_SPREAD * Math.sqrt(mean(energies)) || 1;
    this.spreads = Float32Array.from(energies, (energy) => Math.sqrt(energy) + least);

    const scaled = channels.map((channel, index) =>
      channel.map((v) => v / at(this.spreads, index)),
    );
    const ridge = SHRINKAGE * mean(scaled.map((channel) => dot(channel, channel))) || 1;
    this.factor = cholesky(
      scaled.map((channel, row) =>
        Float32Array.from(
          scaled.slice(0, row + 1),
          (other, column) => dot(channel, other) + (column === row ? ridge : 0),
        ),
      ),
    );
    const placed = spreadPick(steps, 100).map((step) => this.place(step));
    this.unit = Math.sqrt(mean(placed.map((step) => dot(step, step))) / 2) || 1;
  }

  /** A sample's vector, or a mean of several, as a point of this space. */
  place(vector: Float32Array): Float32Array {
    return solveLower(this.factor, this.scale(vector));
  }

  /** Gives a sample's nearness to a point: minus its squared distance, plus a term of its own. */
  nearnessTo(point: Float32Array): (vector: Float32Array) => number {
    // This takes one product for each sample, where placing it would take hundreds.
    const direction = this.scale(solveUpper(this.factor, point));
    const offset = dot(point, point);
    return (vector) => 2 * dot(vector, direction) - offset;
  }

  private scale(vector: Float32Array): Float32Array {
    return vector.map((value, channel) => value / at(this.spreads, channel) / this.unit);
  }
}
