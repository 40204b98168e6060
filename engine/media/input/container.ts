import {
  AV_LOG_QUIET,
  AV_PKT_FLAG_CORRUPT,
  AVDISCARD_ALL,
  AVERROR_EOF,
  AVFMT_FLAG_GENPTS,
  AVMEDIA_TYPE_SUBTITLE,
  AVSEEK_FLAG_BACKWARD,
} from 'node-av/constants';
import { Dictionary, FormatContext, Log, Packet, type Stream } from 'node-av/lib';
import { type Frames, Timecode } from '#core/transcript/model.ts';
import { ByteFeed } from './byte-feed.ts';
import type { ByteSource } from './byte-source.ts';
import { FORMATS, READ_IN_BLOCKS, SEEKS_EXACTLY } from './formats.ts';
import { isMovingPicture, isSound, steadyRate, tickMs, timestampMs } from './streams.ts';

// Damage is reported in notices. FFmpeg's own account of it would fill standard error.
Log.setLevel(AV_LOG_QUIET);

const OPEN_OPTIONS = {
  format_whitelist: FORMATS.join(),
  // No protocol has this name, so a file that refers to another file or address can't open it.
  protocol_whitelist: 'none',
  // Far enough to find sound that starts late in a stream with no header.
  probesize: 64_000_000,
  analyzeduration: 60_000_000,
  // A broadcast that renumbers its streams keeps the same tracks.
  merge_pmt_versions: 1,
};

/** Each failed read skips some damage. After this many in a row, nothing more is coming. */
const MAX_FAILED_READS = 1000;

/** One recording, as FFmpeg reads it. */
export class Container implements AsyncDisposable {
  /** It ended in the middle of a packet, or in bytes that could not be parsed. */
  endedBadly = false;
  private readonly context = new FormatContext();
  private readonly feed: ByteFeed;

  private constructor(bytes: ByteSource) {
    this.feed = new ByteFeed(bytes);
  }

  /** Recognises the format by content alone, and gives nothing if there is none that we read. */
  static async open(bytes: ByteSource): Promise<Container | undefined> {
    const container = new Container(bytes);
    let isOpen = false;
    try {
      isOpen = await container.readHeader();
      return isOpen ? container : undefined;
    } finally {
      if (!isOpen) await container[Symbol.asyncDispose]();
    }
  }

  private async readHeader(): Promise<boolean> {
    const { context, feed } = this;
    using options = Dictionary.fromObject(OPEN_OPTIONS);
    context.allocContext();
    context.pb = feed.io;
    const opened = (await context.openInput('', null, options)) >= 0;
    // Streams that this leaves undescribed may still decode, so its verdict isn't needed.
    if (opened) await context.findStreamInfo();
    feed.throwIfFailed();
    return opened;
  }

  /** FFmpeg's first name for the container, such as `mov` for the whole MP4 family. */
  get format(): string {
    return this.context.iformat?.name?.split(',')[0] ?? 'unknown';
  }

  get sounds(): Stream[] {
    return this.context.streams.filter(isSound);
  }

  get picture(): Stream | undefined {
    return this.context.streams.find(isMovingPicture);
  }

  get subtitles(): Stream[] {
    return this.context.streams.filter(
      ({ codecpar }) => codecpar.codecType === AVMEDIA_TYPE_SUBTITLE,
    );
  }

  /** Where the picture has a steady rate. A timecode is a tag of the file, or of any of its streams. */
  get frames(): Frames | undefined {
    const fps = this.picture && steadyRate(this.picture);
    if (!fps) return undefined;
    const [startTimecode] = [this.context, ...this.context.streams].flatMap(
      ({ metadata }) => Timecode.safeParse(metadata?.get('timecode')?.replace('.', ';')).data ?? [],
    );
    return { fps, ...(startTimecode && { startTimecode }) };
  }

  /** The header's claim or FFmpeg's guess. Limits never rest on it. */
  get declaredMs(): number | undefined {
    return timestampMs(this.context.duration, 1 / 1000);
  }

  /** The file's own time at its first picture or sound, which is the same for every track. */
  get originMs(): number {
    const starts = this.context.streams
      .filter((stream) => isSound(stream) || isMovingPicture(stream))
      .flatMap((stream) => timestampMs(stream.startTime, tickMs(stream.timeBase)) ?? []);
    return starts.length > 0 ? Math.min(...starts) : 0;
  }

  /** Goes to a keyframe at or before a moment of the file's own time. Gives false if it can't. */
  async seek(ms: number): Promise<boolean> {
    if (!SEEKS_EXACTLY.includes(this.format)) return false;
    const microseconds = BigInt(Math.round(ms * 1000));
    const result = await this.context.seekFrame(-1, microseconds, AVSEEK_FLAG_BACKWARD);
    this.feed.throwIfFailed();
    return result >= 0;
  }

  /** For copying out of a container, such as AVI, that doesn't say when each picture is shown. */
  workOutShowingTimes(): void {
    this.context.setFlags(AVFMT_FLAG_GENPTS);
  }

  /**
   * The packets of `streams`, and now and then of another. Each is valid until the next is asked
   * for. Reading is the one asynchronous call of a pass, and keeps the event loop turning.
   */
  async *packets(streams: Stream[]): AsyncGenerator<Packet> {
    for (const stream of this.context.streams) {
      if (!streams.some(({ index }) => index === stream.index)) stream.discard = AVDISCARD_ALL;
    }
    using packet = new Packet();
    packet.alloc();
    const marksShortPackets = !READ_IN_BLOCKS.includes(this.format);
    for (let failedReads = 0; failedReads < MAX_FAILED_READS;) {
      packet.unref();
      const result = await this.context.readFrame(packet);
      this.feed.throwIfFailed();
      if (result === AVERROR_EOF) return;

      failedReads = result < 0 ? failedReads + 1 : 0;
      this.endedBadly = result < 0 || (marksShortPackets && packet.hasFlags(AV_PKT_FLAG_CORRUPT));
      if (result >= 0) yield packet;
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    // The feed owns its context, which closing would otherwise free as well.
    this.context.pb = null;
    await this.context.closeInput();
    this.feed[Symbol.dispose]();
  }
}
