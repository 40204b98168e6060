import type { Demuxer, TimedPacket } from '../input/demuxer.ts';
import type { Microphone, MixedMicrophone } from '../model.ts';
import { Mixer } from '../sound/mixer.ts';
import { Timeline, type TimelineOptions } from '../sound/timeline.ts';
import { TrackDecoder } from '../sound/track-decoder.ts';

export interface Decoding {
  microphone: Microphone;
  timeline: Timeline;
  decoder: TrackDecoder;
}

export function tracksOf(microphones: readonly Microphone[]): number[] {
  return microphones.map(({ track }) => track);
}

/** Decodes several microphones in one pass over a file. */
export class MicrophoneDecoders implements Disposable {
  private readonly decodings: Decoding[] = [];

  constructor(
    private readonly demuxer: Demuxer,
    private readonly rate: number,
  ) {}

  /** @throws {Refusal} if there is no decoder for it. */
  add(microphone: Microphone, onSamples: TimelineOptions['onSamples']): Decoding {
    const { demuxer, rate } = this;
    const hasPicture = demuxer.picture !== undefined;
    const timeline = new Timeline({ rate, hasPicture, channel: microphone.channel, onSamples });
    const decoder = new TrackDecoder(demuxer.sound(microphone.track), timeline);
    const decoding = { microphone, timeline, decoder };
    this.decodings.push(decoding);
    return decoding;
  }

  /** `onSamples` gets mono sound, and how many samples came before it. */
  addMixed(
    microphone: MixedMicrophone,
    onSamples: (mono: Float32Array, position: number) => void,
  ): void {
    const mixer = new Mixer(microphone.mix, this.rate);
    this.add(microphone, (stereo) => {
      const { position } = mixer;
      onSamples(mixer.toMono(stereo), position);
    });
  }

  decode(packet: TimedPacket): void {
    for (const { microphone, decoder } of this.decodings) {
      if (microphone.track === packet.track) decoder.decode(packet);
    }
  }

  /** Brings out every microphone's last sound, and only then pads each with silence. */
  finish(untilMs = 0): void {
    for (const { decoder, timeline } of this.decodings) {
      decoder.finish();
      timeline.fillUntil(0);
    }
    for (const { timeline } of this.decodings) timeline.fillUntil(untilMs);
  }

  [Symbol.dispose](): void {
    for (const { decoder, timeline } of this.decodings) {
      decoder[Symbol.dispose]();
      timeline[Symbol.dispose]();
    }
  }
}
