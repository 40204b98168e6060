import type { Frame } from 'node-av/lib';
import { StereoResampler, type StereoSamples } from './stereo-resampler.ts';

/** Timestamps wander by a few frames in healthy files. Sound this near its time is left alone. */
const TOLERANCE_MS = 80;

export interface TimelineOptions {
  rate: number;
  /** With a picture to keep up with, sound that falls behind its timestamps is dropped. */
  hasPicture: boolean;
  /** The one channel to take, if not all. */
  channel?: number;
  /** Where its first sample is, if not at the start. */
  startMs?: number;
  onSamples: (samples: StereoSamples) => void;
}

/** What it took to keep a track on the player's clock. */
export interface TimelineReport {
  /** How much sound there was, not counting the silence that was added. */
  soundMs: number;
  startMs: number;
  gaps: { count: number; totalMs: number; firstAtMs: number };
  droppedMs: number;
  /** Sound ran more than the tolerance behind its timestamps. */
  overlapped: boolean;
  formatChanged: boolean;
  maxChannels: number;
}

/** Lays decoded frames end to end, so that a sample's position is its time in the player. */
export class Timeline implements Disposable {
  readonly report: TimelineReport = {
    soundMs: 0,
    startMs: 0,
    gaps: { count: 0, totalMs: 0, firstAtMs: 0 },
    droppedMs: 0,
    overlapped: false,
    formatChanged: false,
    maxChannels: 0,
  };
  /** Where the next frame belongs. It leads the output by what the resampler holds. */
  positionMs: number;
  private samplesSent: number;
  private resampler?: StereoResampler;
  private lastShape?: string;

  constructor(private readonly options: TimelineOptions) {
    this.positionMs = options.startMs ?? 0;
    this.samplesSent = Math.round((this.positionMs * options.rate) / 1000);
  }

  place(frame: Frame, timeMs = this.positionMs): void {
    const { report } = this;
    const lengthMs = (1000 * frame.nbSamples) / frame.sampleRate;
    const aheadMs = timeMs - this.positionMs;

    if (report.soundMs === 0) {
      if (timeMs + lengthMs / 2 < 0) return;
      report.startMs = Math.max(0, timeMs);
      this.fillUntil(timeMs);
    } else if (aheadMs > TOLERANCE_MS) {
      if (report.gaps.count++ === 0) report.gaps.firstAtMs = this.positionMs;
      report.gaps.totalMs += aheadMs;
      this.fillUntil(timeMs);
    } else if (aheadMs < -TOLERANCE_MS) {
      report.overlapped = true;
      if (this.options.hasPicture) {
        report.droppedMs += lengthMs;
        return;
      }
    }

    this.send(this.resamplerFor(frame).convert(frame));
    this.positionMs += lengthMs;
    report.soundMs += lengthMs;
  }

  /** Sends all the sound so far, then silence up to `timeMs`. */
  fillUntil(timeMs: number): void {
    const { rate } = this.options;
    this.drain();
    this.positionMs = Math.max(this.positionMs, timeMs);
    const target = Math.round((this.positionMs * rate) / 1000);
    while (this.samplesSent < target) {
      this.send(new Float32Array(2 * Math.min(rate, target - this.samplesSent)));
    }
  }

  private resamplerFor(frame: Frame): StereoResampler {
    if (this.resampler?.accepts(frame)) return this.resampler;
    this.drain();

    const { report } = this;
    const shape = `${frame.sampleRate} Hz × ${frame.channels}`;
    if (shape !== (this.lastShape ?? shape)) report.formatChanged = true;
    this.lastShape = shape;
    report.maxChannels = Math.max(report.maxChannels, frame.channels);
    this.resampler = new StereoResampler(frame, this.options.rate, this.options.channel);
    return this.resampler;
  }

  private drain(): void {
    using resampler = this.resampler;
    this.resampler = undefined;
    if (resampler) this.send(resampler.convert());
  }

  private send(samples: StereoSamples): void {
    this.samplesSent += samples.length / 2;
    this.options.onSamples(samples);
  }

  [Symbol.dispose](): void {
    this.resampler?.[Symbol.dispose]();
  }
}
