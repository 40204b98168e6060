import { AV_CODEC_FLAG_GLOBAL_HEADER, type FFEncoderCodec } from 'node-av/constants';
import { Codec, CodecContext, FFmpegError, type Frame, Packet } from 'node-av/lib';
import type { Muxer, WritePacket } from './muxer.ts';

export interface Coding {
  name: FFEncoderCodec;
  /** What the frames that it takes are like. */
  fields: Partial<CodecContext>;
  options: Record<string, string | number>;
}

/** Encodes frames into a new stream of a muxer. */
export class Encoder implements Disposable {
  readonly context = new CodecContext();
  private readonly packet = new Packet();
  private readonly writePacket: WritePacket;

  constructor(muxer: Muxer, { name, fields, options }: Coding) {
    const { context } = this;
    const codec = Codec.findEncoderByName(name);
    context.allocContext3(codec);
    Object.assign(context, fields);
    context.setFlags(AV_CODEC_FLAG_GLOBAL_HEADER);
    // One at a time: node-av's open2Sync frees a dictionary that it is given, and then frees it again.
    for (const [option, value] of Object.entries(options)) {
      FFmpegError.throwIfError(context.setOption(option, value), `Setting ${option}`);
    }
    FFmpegError.throwIfError(context.open2Sync(codec), `Starting the ${name} encoder`);
    this.packet.alloc();
    this.writePacket = muxer.addOutputOf(context);
  }

  /** Null brings out what the encoder was holding. */
  encode(frame: Frame | null): void {
    const { context, packet } = this;
    FFmpegError.throwIfError(context.sendFrameSync(frame), 'Encoding');
    while (context.receivePacketSync(packet) >= 0) {
      // A picture lasts one tick, and its encoder leaves that unsaid.
      packet.duration ||= 1n;
      this.writePacket(packet);
      packet.unref();
    }
  }

  [Symbol.dispose](): void {
    this.packet.free();
    this.context.freeContext();
  }
}
