import type { TimeSpan } from '#core/transcript/model.ts';
import type { StereoSamples } from '../../sound/stereo-resampler.ts';

/** Long enough that a cut makes no click, and too short to be heard as a fade. */
const FADE_MS = 8;

/** Passes on the parts of a sound that are in some spans, fading at each one's ends. */
export class Splicer {
  private readonly spans: { from: number; to: number }[];
  private readonly fadeSamples: number;
  private position: number;

  /** @param startMs When the first sample that it is given plays. */
  constructor(
    spans: readonly TimeSpan[],
    { rate, startMs }: { rate: number; startMs: number },
    private readonly onSamples: (left: Float32Array, right: Float32Array) => void,
  ) {
    const sampleAt = (ms: number): number => Math.round((ms * rate) / 1000);
    this.spans = spans.map((span) => ({ from: sampleAt(span.startMs), to: sampleAt(span.endMs) }));
    this.fadeSamples = sampleAt(FADE_MS);
    this.position = sampleAt(startMs);
  }

  add(stereo: StereoSamples): void {
    const { position, fadeSamples } = this;
    this.position += stereo.length / 2;

    for (const { from, to } of this.spans) {
      const first = Math.max(from, position);
      const count = Math.min(to, this.position) - first;
      if (count <= 0) continue;
      const [left, right] = [new Float32Array(count), new Float32Array(count)];
      for (let i = 0; i < count; i++) {
        const at = first + i;
        const gain = Math.min(1, (at - from) / fadeSamples, (to - 1 - at) / fadeSamples);
        left[i] = gain * (stereo[2 * (at - position)] ?? 0);
        right[i] = gain * (stereo[2 * (at - position) + 1] ?? 0);
      }
      this.onSamples(left, right);
    }
  }
}
