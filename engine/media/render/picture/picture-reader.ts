import { AVERROR_EOF } from 'node-av/constants';
import { type CodecContext, Frame, type Stream } from 'node-av/lib';
import { Refusal } from '../../../refusal.ts';
import { openDecoder } from '../../input/decoder.ts';
import { type Demuxer, type TimedPacket, timeOf } from '../../input/demuxer.ts';
import { tickMs, timestampMs } from '../../input/streams.ts';

/** A shorter way is quicker to decode than to skip. */
const FAR_MS = 4000;
/** A seek goes by when pictures are decoded, which is a little before they are shown. */
const SEEK_MARGIN_MS = 500;
/** Of packets since the last keyframe. A stream may never have another. */
const MOST_HELD_BYTES = 64_000_000;
/** 8K. A larger frame could take more memory than a function has. */
const MOST_PIXELS = 8192 * 4320;

export const unreadablePicture = (): Refusal =>
  new Refusal("This file's picture can't be read. It may be damaged or copy-protected.");

function openPictureDecoder(stream: Stream): CodecContext {
  const { width, height } = stream.codecpar;
  if (width * height > MOST_PIXELS) throw new Refusal('This video is larger than 8K.');
  try {
    return openDecoder(stream, { threads: 0 });
  } catch {
    throw unreadablePicture();
  }
}

/** Gives the picture that is showing at each of a rising series of moments on the player's clock. */
export class PictureReader implements AsyncDisposable {
  private readonly packets: AsyncGenerator<TimedPacket, void>;
  private decoder: CodecContext;
  /** Read, and not yet decoded. */
  private held: TimedPacket[] = [];
  private readUpToMs = 0;
  private isAllRead = false;
  private shown = new Frame();
  private hasShown = false;
  private next = new Frame();
  /** Unknown until the next frame is decoded, and infinite after the last. */
  private nextMs: number | undefined;

  /** @param tracks The sound is followed too, since the clock is that of both. */
  constructor(
    private readonly demuxer: Demuxer,
    private stream: Stream,
    tracks: number[],
  ) {
    this.decoder = openPictureDecoder(stream);
    this.packets = demuxer.packets(tracks);
    this.shown.alloc();
    this.next.alloc();
  }

  /** It is valid until the next is asked for. Before the first picture, that is the one. */
  async frameAt(ms: number): Promise<Frame> {
    if (ms - this.readUpToMs > FAR_MS && !this.isAllRead) await this.skipTo(ms);
    while (true) {
      this.nextMs ??= await this.decodeNext();
      if (this.hasShown && this.nextMs > ms) return this.shown;
      if (this.nextMs === Infinity) throw unreadablePicture();
      [this.shown, this.next] = [this.next, this.shown];
      this.hasShown = true;
      this.nextMs = undefined;
    }
  }

  /** Reads up to a moment, and keeps only the packets from the last keyframe before it. */
  private async skipTo(ms: number): Promise<void> {
    this.demuxer.skipTo(ms - SEEK_MARGIN_MS);
    for (let heldBytes = 0; heldBytes < MOST_HELD_BYTES;) {
      const timed = await this.read();
      if (!timed) return;
      const isPast = this.readUpToMs > ms;
      if (timed.packet.isKeyframe && !isPast) {
        this.dropHeld();
        this.decoder.flushBuffers();
        this.nextMs = undefined;
        heldBytes = 0;
      }
      const packet = timed.packet.clone();
      if (packet) this.held.push({ ...timed, packet });
      heldBytes += timed.packet.size;
      if (isPast) return;
    }
  }

  private async read(): Promise<TimedPacket | undefined> {
    while (true) {
      const { value: timed } = await this.packets.next();
      if (!timed) {
        this.isAllRead = true;
        return undefined;
      }
      if (timed.track !== undefined) continue;
      this.readUpToMs = timeOf(timed) ?? this.readUpToMs;
      return timed;
    }
  }

  /** A damaged packet is passed over. */
  private async decodeNext(): Promise<number> {
    for (let isDraining = false; ;) {
      const result = this.decoder.receiveFrameSync(this.next);
      if (result >= 0) {
        const { bestEffortTimestamp } = this.next;
        return timestampMs(bestEffortTimestamp, tickMs(this.stream.timeBase)) ?? this.readUpToMs;
      }
      if (result === AVERROR_EOF || isDraining) return Infinity;

      const held = this.held.shift();
      const timed = held ?? (await this.read());
      if (timed && timed.stream !== this.stream) this.changeTo(timed.stream);
      this.decoder.sendPacketSync(timed?.packet ?? null);
      held?.packet.free();
      isDraining = !timed;
    }
  }

  private changeTo(stream: Stream): void {
    const decoder = openPictureDecoder(stream);
    this.decoder.freeContext();
    [this.decoder, this.stream] = [decoder, stream];
  }

  private dropHeld(): void {
    for (const { packet } of this.held) packet.free();
    this.held = [];
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.packets.return();
    this.dropHeld();
    this.shown.free();
    this.next.free();
    this.decoder.freeContext();
  }
}
