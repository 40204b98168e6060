import { AV_PKT_FLAG_DISCARD, AVERROR_EAGAIN, AVERROR_EOF } from 'node-av/constants';
import { type CodecContext, Frame, type Packet, type Stream } from 'node-av/lib';
import { openDecoder } from '../input/decoder.ts';
import type { TimedPacket } from '../input/demuxer.ts';
import { tickMs, timestampMs } from '../input/streams.ts';
import type { Timeline } from './timeline.ts';

export interface DecodingReport {
  /** Packets that would not decode, between ones that did. */
  damage: { count: number; firstAtMs: number };
  /** The same, before the first good packet or after the last. No sound is out of place for it. */
  raggedStart: boolean;
  raggedEnd: boolean;
  /** An edit list cuts something out of the middle. */
  spliced: boolean;
}

/** Decodes one sound track onto a timeline, stepping over what is damaged. */
export class TrackDecoder implements Disposable {
  readonly report: DecodingReport = {
    damage: { count: 0, firstAtMs: 0 },
    raggedStart: false,
    raggedEnd: false,
    spliced: false,
  };
  private context: CodecContext;
  private readonly frame = new Frame();
  private tickMs: number;
  /** What happened since the last good frame. */
  private since = { failures: 0, cut: false };

  constructor(
    private stream: Stream,
    private readonly timeline: Timeline,
  ) {
    this.context = openDecoder(stream);
    this.frame.alloc();
    this.tickMs = tickMs(stream.timeBase);
  }

  decode({ packet, stream }: TimedPacket): void {
    if (stream !== this.stream) this.changeTo(stream);
    this.send(packet);
  }

  /** Brings out the frames that the decoder was holding. */
  finish(): void {
    this.send(null);
  }

  private changeTo(stream: Stream): void {
    const context = openDecoder(stream);
    this.finish();
    this.context.freeContext();
    this.context = context;
    this.stream = stream;
    this.tickMs = tickMs(stream.timeBase);
  }

  private send(packet: Packet | null): void {
    if (packet?.hasFlags(AV_PKT_FLAG_DISCARD)) this.since.cut = true;
    if (this.context.sendPacketSync(packet) < 0) this.since.failures++;

    for (;;) {
      const result = this.context.receiveFrameSync(this.frame);
      if (result < 0) {
        if (result !== AVERROR_EAGAIN && result !== AVERROR_EOF) this.since.failures++;
        this.report.raggedEnd = this.since.failures > 0;
        return;
      }
      this.countWhatWasSkipped();
      this.timeline.place(this.frame, timestampMs(this.frame.pts, this.tickMs));
    }
  }

  private countWhatWasSkipped(): void {
    const { report, since, timeline } = this;
    if (since.failures === 0 && !since.cut) return;
    if (timeline.report.soundMs > 0) {
      if (report.damage.count === 0) report.damage.firstAtMs = timeline.positionMs;
      report.damage.count += since.failures;
      report.spliced ||= since.cut;
    } else {
      report.raggedStart = since.failures > 0;
    }
    this.since = { failures: 0, cut: false };
  }

  [Symbol.dispose](): void {
    this.frame.free();
    this.context.freeContext();
  }
}
