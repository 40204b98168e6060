import type { AVSampleFormat } from 'node-av/constants';
import { avChannelLayoutDefault, Frame, Rational } from 'node-av/lib';
import { type Coding, Encoder } from './encoder.ts';
import type { Muxer } from './muxer.ts';

export interface SoundCoding extends Omit<Coding, 'fields'> {
  /** Floats, with each channel apart if there are several. */
  sampleFormat: AVSampleFormat;
  rate: number;
  channels: number;
}

/** Encodes samples, which may come in pieces of any length, into a new stream of a muxer. */
export class SoundEncoder implements Disposable {
  private readonly encoder: Encoder;
  /** One frame of each channel in turn. */
  private readonly pending: Float32Array;
  private readonly frameSize: number;
  private pendingCount = 0;
  private samplesSent = 0;

  constructor(
    muxer: Muxer,
    private readonly coding: SoundCoding,
  ) {
    const { sampleFormat, rate, channels } = coding;
    const channelLayout = avChannelLayoutDefault(channels);
    const timeBase = new Rational(1, rate);
    const fields = { sampleRate: rate, sampleFormat, channelLayout, timeBase };
    this.encoder = new Encoder(muxer, { ...coding, fields });
    this.frameSize = this.encoder.context.frameSize;
    this.pending = new Float32Array(channels * this.frameSize);
  }

  /** Takes equally many samples of each channel. */
  write(...channels: Float32Array[]): void {
    const { frameSize } = this;
    const length = channels[0]?.length ?? 0;
    for (let at = 0; at < length;) {
      const count = Math.min(length - at, frameSize - this.pendingCount);
      for (const [index, samples] of channels.entries()) {
        this.pending.set(samples.subarray(at, at + count), index * frameSize + this.pendingCount);
      }
      this.pendingCount += count;
      at += count;
      if (this.pendingCount === frameSize) this.encodePending();
    }
  }

  finish(): void {
    if (this.pendingCount > 0) this.encodePending();
    this.encoder.encode(null);
  }

  private encodePending(): void {
    const { sampleFormat: format, sampleRate, channelLayout } = this.encoder.context;
    const { pending, pendingCount: nbSamples, frameSize } = this;
    using frame = new Frame();
    frame.alloc();
    const pts = BigInt(this.samplesSent);
    Object.assign(frame, { format, sampleRate, channelLayout, nbSamples, pts }).getBuffer();
    for (const [index, plane] of (frame.data ?? []).slice(0, this.coding.channels).entries()) {
      const size = pending.BYTES_PER_ELEMENT;
      plane.set(new Uint8Array(pending.buffer, index * frameSize * size, nbSamples * size));
    }
    this.encoder.encode(frame);
    this.samplesSent += nbSamples;
    this.pendingCount = 0;
  }

  [Symbol.dispose](): void {
    this.encoder[Symbol.dispose]();
  }
}
