import { AV_NOPTS_VALUE, AV_PKT_FLAG_DISCARD } from 'node-av/constants';
import type { Packet, Stream } from 'node-av/lib';
import { isSound, tickMs, timestampMs } from './streams.ts';

/** Careless writers' timestamps step back a little. Anything more is a new clock. */
const MAX_STEP_BACK_MS = 1000;
/** Streams are interleaved more closely than this, so one that leaps further has a new clock. */
const MAX_LEAP_MS = 10_000;

interface Lane {
  tickMs: number;
  isSound: boolean;
  /** What is added to the stream's own timestamps. */
  offsetMs: number;
  /** When the latest packet is decoded. */
  lastMs: number;
  /** The least time for which a picture has stood. */
  frameMs?: number;
}

/**
 * Rewrites timestamps to the time that a player shows: from zero, and running on where a recorder
 * restarted its clock or two recordings were joined. A hole in one stream, while another goes on,
 * is real time and stays.
 */
export class PlayerClock {
  /** Where the file's own clock jumped, on the player's. */
  readonly jumpsMs: number[] = [];
  /** The end of the latest packet of any stream. */
  endMs = 0;
  private readonly lanes = new Map<number, Lane>();
  private newestOffsetMs = 0;
  private believableUntilMs = 0;

  /**
   * Takes up a recording's streams, from the end of whatever came before.
   *
   * @param originMs The recording's own time at its start.
   * @param lengthMs A leap that lands within this is a real pause in the recording.
   */
  follow(streams: Stream[], originMs: number, lengthMs = Infinity): void {
    const offsetMs = this.endMs - originMs;
    this.newestOffsetMs = offsetMs;
    this.believableUntilMs = this.endMs + lengthMs;
    this.lanes.clear();
    for (const stream of streams) {
      const lane = { tickMs: tickMs(stream.timeBase), isSound: isSound(stream) };
      this.lanes.set(stream.index, { ...lane, offsetMs, lastMs: -Infinity });
    }
  }

  /** The next packets are from around this time, and that is no jump of the file's clock. */
  resumeAt(ms: number): void {
    this.endMs = Math.max(this.endMs, ms);
    for (const lane of this.lanes.values()) lane.lastMs = -Infinity;
  }

  retime(packet: Packet): void {
    const lane = this.lanes.get(packet.streamIndex);
    if (!lane) return;
    // An edit list marks what is decoded but never shown, and such packets take no time.
    if (!packet.hasFlags(AV_PKT_FLAG_DISCARD)) this.advance(lane, packet);

    const { pts, dts } = packet;
    const shift = BigInt(Math.round(lane.offsetMs / lane.tickMs));
    if (pts !== AV_NOPTS_VALUE) packet.pts = pts + shift;
    if (dts !== AV_NOPTS_VALUE) packet.dts = dts + shift;
  }

  /**
   * Pictures are stored out of order by several frames, which in a slide show is minutes. So
   * they are judged by when they are decoded. Some containers leave FFmpeg to guess that, and then
   * only a keyframe is sure to come after all that went before.
   */
  private advance(lane: Lane, packet: Packet): void {
    const dtsMs = timestampMs(packet.dts, lane.tickMs);
    const shownMs = timestampMs(packet.pts, lane.tickMs) ?? dtsMs;
    if (shownMs === undefined) return;

    const decodedMs = lane.isSound ? shownMs : dtsMs;
    const isSure = lane.isSound || packet.isKeyframe;
    if (decodedMs !== undefined && (isSure || decodedMs + lane.offsetMs >= lane.lastMs)) {
      if (!this.follows(lane, decodedMs + lane.offsetMs)) this.rejoin(lane, decodedMs, shownMs);
      lane.lastMs = decodedMs + lane.offsetMs;
    }
    this.endMs = Math.max(this.endMs, shownMs + lane.offsetMs + this.lengthMs(lane, packet));
  }

  /** At a variable rate, a picture stored out of order carries the length of some other one. */
  private lengthMs(lane: Lane, packet: Packet): number {
    const statedMs = Math.min(Number(packet.duration) * lane.tickMs, MAX_LEAP_MS);
    if (lane.isSound || statedMs <= 0) return statedMs;
    lane.frameMs = Math.min(statedMs, lane.frameMs ?? Infinity);
    return lane.frameMs;
  }

  private follows(lane: Lane, timeMs: number): boolean {
    const limitMs = Math.max(this.endMs, this.believableUntilMs) + MAX_LEAP_MS;
    return timeMs >= lane.lastMs - MAX_STEP_BACK_MS && timeMs <= limitMs;
  }

  /** The first stream to meet a jump sets the new offset. The other takes it, and stays in step. */
  private rejoin(lane: Lane, decodedMs: number, shownMs: number): void {
    if (!this.follows(lane, decodedMs + this.newestOffsetMs)) {
      this.newestOffsetMs = this.endMs - shownMs;
      this.jumpsMs.push(Math.round(this.endMs));
    }
    lane.offsetMs = this.newestOffsetMs;
  }
}
