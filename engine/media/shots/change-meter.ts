import { AV_PIX_FMT_RGB24, type AVPixelFormat, SWS_AREA } from 'node-av/constants';
import {
  type CodecContext,
  FFmpegError,
  Frame,
  type Packet,
  SoftwareScaleContext,
  type Stream,
} from 'node-av/lib';
import { openDecoder } from '../input/decoder.ts';
import { tickMs, timestampMs } from '../input/streams.ts';
import type { Change } from './cuts.ts';

/** At this size grain is gone, and a row of pixels needs no padding. */
const SMALL = { width: 64, height: 36, format: AV_PIX_FMT_RGB24 };
const SAMPLES = SMALL.width * SMALL.height * 3;

/** Decodes a picture, and measures how much each frame differs from the last. */
export class ChangeMeter implements Disposable {
  readonly changes: Change[] = [];
  private readonly decoder: CodecContext;
  private readonly frame = new Frame();
  private readonly small = new Frame();
  private scaler: { shape: string; context: SoftwareScaleContext } | undefined;
  private previous: Uint8Array | undefined;

  constructor(private readonly stream: Stream) {
    this.decoder = openDecoder(stream, { threads: 0 });
    this.frame.alloc();
    this.small.alloc();
    Object.assign(this.small, SMALL).getBuffer();
  }

  /** Null brings out the frames that the decoder was holding. A damaged packet is passed over. */
  decode(packet: Packet | null): void {
    this.decoder.sendPacketSync(packet);
    while (this.decoder.receiveFrameSync(this.frame) >= 0) this.measure();
  }

  private measure(): void {
    const samples = this.shrunk();
    const { previous } = this;
    const ms = timestampMs(this.frame.bestEffortTimestamp, tickMs(this.stream.timeBase));
    if (previous && ms !== undefined) {
      const sum = samples.reduce(
        (total, sample, at) => total + Math.abs(sample - (previous[at] ?? 0)),
        0,
      );
      this.changes.push({ ms, amount: sum / SAMPLES });
    }
    this.previous = samples;
  }

  /** A broadcast may change its size in the middle. */
  private shrunk(): Uint8Array {
    const { width, height, format } = this.frame;
    const shape = [width, height, format].join();
    if (this.scaler?.shape !== shape) {
      this.scaler?.context.freeContext();
      this.scaler = { shape, context: new SoftwareScaleContext() };
      this.scaler.context.getContext(
        width,
        height,
        format as AVPixelFormat,
        SMALL.width,
        SMALL.height,
        SMALL.format,
        SWS_AREA,
      );
    }
    FFmpegError.throwIfError(this.scaler.context.scaleFrameSync(this.small, this.frame), 'scaling');
    return Uint8Array.from(this.small.data?.[0]?.subarray(0, SAMPLES) ?? []);
  }

  [Symbol.dispose](): void {
    this.scaler?.context.freeContext();
    this.small.free();
    this.frame.free();
    this.decoder.freeContext();
  }
}
