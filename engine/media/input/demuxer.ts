import type { Packet, Stream } from 'node-av/lib';
import { refusals } from '../refusals.ts';
import { Container } from './container.ts';
import { RESTARTING_CLOCKS } from './formats.ts';
import { refusalAsText } from './not-media.ts';
import { PlayerClock } from './player-clock.ts';
import { tickMs, timestampMs } from './streams.ts';
import type { Upload } from './upload.ts';

/** A packet on the player's clock. It is valid until the next is asked for. */
export interface TimedPacket {
  packet: Packet;
  /** A track's stream is another in each part of a chain. */
  stream: Stream;
  /** The index of its sound track. The picture has none. */
  track?: number;
}

/** When a packet is shown or, if it doesn't say, decoded. */
export function timeOf({ packet, stream }: TimedPacket): number | undefined {
  const msPerTick = tickMs(stream.timeBase);
  return timestampMs(packet.pts, msPerTick) ?? timestampMs(packet.dts, msPerTick);
}

/** One pass over an upload's packets, through each of its parts in turn. */
export class Demuxer implements AsyncDisposable {
  readonly clock = new PlayerClock();
  /** The file ended in the middle of a packet, or in bytes that could not be parsed. */
  endedBadly = false;
  /** How many of the upload's bytes lie before the latest packet. */
  position = 0;
  readonly sounds: Stream[];
  readonly picture: Stream | undefined;
  private skipToMs: number | undefined;

  /** @param first The first part, which describes the whole. */
  private constructor(
    private readonly upload: Upload,
    readonly first: Container,
  ) {
    this.sounds = first.sounds;
    this.picture = first.picture;
  }

  static async open(upload: Upload): Promise<Demuxer> {
    const first = await Container.open(upload.parts[0] ?? upload.bytes);
    if (!first) throw refusalAsText(upload.head) ?? refusals.unreadable();
    return new Demuxer(upload, first);
  }

  /** Refuses a track that the file doesn't have. */
  sound(track: number): Stream {
    const sound = this.sounds[track];
    if (!sound) throw refusals.unknownTrack(track, this.sounds.length);
    return sound;
  }

  /**
   * Nothing before this moment is wanted. Where the file allows it, the next packet is a keyframe
   * shortly before. In any other, reading just goes on.
   */
  skipTo(ms: number): void {
    this.skipToMs = ms;
  }

  private async skip(): Promise<void> {
    const { skipToMs: ms = 0, first } = this;
    this.skipToMs = undefined;
    const isOneClock = this.upload.parts.length === 1 && this.clock.jumpsMs.length === 0;
    if (isOneClock && (await first.seek(first.originMs + ms))) this.clock.resumeAt(ms);
  }

  /**
   * Packets of these tracks and of the picture. Every pass follows that, so all agree on time.
   * `others` are more of the first part's streams.
   */
  async *packets(tracks: number[], others: Stream[] = []): AsyncGenerator<TimedPacket, void> {
    const [firstPart, ...laterParts] = this.upload.parts;
    const { sounds, picture } = this;
    yield* this.packetsOf(this.first, { sounds, picture, others }, tracks, 0);

    let position = firstPart?.size ?? 0;
    for (const part of laterParts) {
      await using container = await Container.open(part);
      if (container) yield* this.packetsOf(container, container, tracks, position);
      else this.endedBadly = true;
      position += part.size;
    }
  }

  private async *packetsOf(
    container: Container,
    { sounds, picture, others = [] }: Pick<Container, 'sounds' | 'picture'> & { others?: Stream[] },
    tracks: number[],
    partPosition: number,
  ): AsyncGenerator<TimedPacket> {
    const followed = new Map<number, Omit<TimedPacket, 'packet'>>();
    if (picture) followed.set(picture.index, { stream: picture });
    for (const stream of others) followed.set(stream.index, { stream });
    for (const [track, stream] of sounds.entries()) {
      if (tracks.includes(track)) followed.set(stream.index, { stream, track });
    }
    const streams = [...followed.values()].map(({ stream }) => stream);
    const restarts = RESTARTING_CLOCKS.includes(container.format);
    this.clock.follow(streams, container.originMs, restarts ? 0 : container.declaredMs);

    if (this.skipToMs !== undefined) await this.skip();
    for await (const packet of container.packets(streams)) {
      const source = followed.get(packet.streamIndex);
      if (!source) continue;
      this.clock.retime(packet);
      this.position = partPosition + Number(packet.pos);
      yield { packet, ...source };
      if (this.skipToMs !== undefined) await this.skip();
    }
    this.endedBadly = container.endedBadly;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.first[Symbol.asyncDispose]();
  }
}
