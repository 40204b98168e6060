import { resolve } from 'node:path';
import {
  Dictionary,
  FFmpegError,
  FormatContext,
  type CodecContext,
  type Packet,
  type Rational,
  type Stream,
} from 'node-av/lib';

/** The index goes first, so that a player can start and seek after one request. */
const OPTIONS = {
  mp4: { movflags: 'faststart' },
  webm: { cues_to_front: 1 },
  matroska: {},
  mp3: {},
};

export type WritePacket = (packet: Packet) => void;

/** Writes a media file. Add its streams, `start`, write their packets, and `finish`. */
export class Muxer implements Disposable {
  private readonly context = new FormatContext();

  constructor(
    path: string,
    private readonly container: keyof typeof OPTIONS,
  ) {
    const result = this.context.allocOutputContext2(null, container, `file:${resolve(path)}`);
    FFmpegError.throwIfError(result, 'Creating the file');
  }

  /** `describe` says what the stream holds. Its packets count time in `timeBase`. */
  add(timeBase: Rational, describe: (stream: Stream) => void): WritePacket {
    const stream = this.context.newStream();
    describe(stream);
    // This is a wish: the container settles the stream's time base when it starts.
    stream.timeBase = timeBase;
    return (packet) => {
      packet.rescaleTs(timeBase, stream.timeBase);
      packet.streamIndex = stream.index;
      FFmpegError.throwIfError(this.context.interleavedWriteFrameSync(packet), 'Writing the file');
    };
  }

  addCopyOf(input: Stream, describe?: (stream: Stream) => void): WritePacket {
    return this.add(input.timeBase, (stream) => {
      FFmpegError.throwIfError(input.codecpar.copy(stream.codecpar), 'Copying a stream');
      // The tag named the codec in the old container. The new one picks its own.
      stream.codecpar.codecTag = 0;
      describe?.(stream);
    });
  }

  addOutputOf(encoder: CodecContext): WritePacket {
    return this.add(encoder.timeBase, ({ codecpar }) =>
      FFmpegError.throwIfError(codecpar.fromContext(encoder), 'Adding a stream'),
    );
  }

  start(): void {
    using options = Dictionary.fromObject(OPTIONS[this.container]);
    FFmpegError.throwIfError(this.context.openOutputSync(), 'Opening the file');
    FFmpegError.throwIfError(this.context.writeHeaderSync(options), 'Starting the file');
  }

  async finish(): Promise<void> {
    FFmpegError.throwIfError(await this.context.writeTrailer(), 'Finishing the file');
  }

  [Symbol.dispose](): void {
    this.context.closeOutputSync();
    this.context.freeContext();
  }
}
