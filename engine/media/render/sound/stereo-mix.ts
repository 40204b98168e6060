import type { Demuxer, TimedPacket } from '../../input/demuxer.ts';
import { Blender } from '../../sound/blender.ts';
import { soundSample } from '../../sound/mixer.ts';
import type { StereoSamples } from '../../sound/stereo-resampler.ts';
import { Timeline } from '../../sound/timeline.ts';
import { TrackDecoder } from '../../sound/track-decoder.ts';

interface MixOptions {
  tracks: readonly number[];
  rate: number;
  startMs: number;
  onSamples: (samples: StereoSamples) => void;
}

/** Decodes some tracks from a moment on, each mended as for the transcript, and adds them up. */
export class StereoMix implements Disposable {
  private readonly blender: Blender;
  private readonly lanes = new Map<number | undefined, [TrackDecoder, Timeline]>();

  constructor(demuxer: Demuxer, { tracks, rate, startMs, onSamples }: MixOptions) {
    // To a blender, two channels in turn are one sound at twice the rate.
    this.blender = new Blender(2 * rate, onSamples);
    for (const track of tracks) {
      let position = 0;
      const timeline = new Timeline({
        rate,
        startMs,
        hasPicture: demuxer.picture !== undefined,
        onSamples: (stereo) => {
          for (let i = 0; i < stereo.length; i++) stereo[i] = soundSample(stereo[i]);
          this.blender.add(stereo, position);
          position += stereo.length;
        },
      });
      this.lanes.set(track, [new TrackDecoder(demuxer.sound(track), timeline), timeline]);
    }
  }

  decode(timed: TimedPacket): void {
    this.lanes.get(timed.track)?.[0].decode(timed);
  }

  /** Sound that ends sooner is followed by silence. */
  finish(endMs: number): void {
    for (const [decoder, timeline] of this.lanes.values()) {
      decoder.finish();
      timeline.fillUntil(endMs);
    }
    this.blender.finish();
  }

  [Symbol.dispose](): void {
    for (const part of [...this.lanes.values()].flat()) part[Symbol.dispose]();
  }
}
