import { AV_NOPTS_VALUE, AV_PKT_FLAG_CORRUPT } from 'node-av/constants';
import type { Stream } from 'node-av/lib';
import type { TimedPacket } from '../input/demuxer.ts';
import { codingOf } from '../input/streams.ts';
import type { Muxer } from './muxer.ts';

/** Carries one of the upload's streams into another file. */
export interface StreamWriter extends Disposable {
  write(packet: TimedPacket): void;
  finish(): void;
}

/** Copies whole packets as they are, from the first that a decoder can start on. */
export function copyStream(
  stream: Stream,
  muxer: Muxer,
  describe?: (copy: Stream) => void,
): StreamWriter {
  const writePacket = muxer.addCopyOf(stream, describe);
  const coding = codingOf(stream);
  const reordersFrames = stream.codecpar.videoDelay > 0;
  let started = false;
  let lastDts = AV_NOPTS_VALUE;

  return {
    write({ packet, stream: source }) {
      if (source !== stream && codingOf(source) !== coding) throw new Uncopyable();
      started ||= packet.isKeyframe;
      if (!started || packet.hasFlags(AV_PKT_FLAG_CORRUPT)) return;
      if (packet.pts === AV_NOPTS_VALUE && !reordersFrames) packet.pts = packet.dts;
      if (packet.pts === AV_NOPTS_VALUE) throw new Uncopyable();

      // Containers want decoding times to rise, and a tick's nudge changes nothing that is seen.
      // Each part of a chain may open with packets that have none, which counts as the lowest.
      if (packet.dts !== AV_NOPTS_VALUE || lastDts !== AV_NOPTS_VALUE) {
        if (packet.dts <= lastDts) packet.dts = lastDts + 1n;
        if (packet.pts < packet.dts) packet.pts = packet.dts;
        lastDts = packet.dts;
      }
      writePacket(packet);
    },
    finish() {
      if (!started) throw new Uncopyable();
    },
    [Symbol.dispose]: () => undefined,
  };
}

/** A stream that changes its coding, or doesn't say where to start or when to show a frame. */
export class Uncopyable extends Error {}
