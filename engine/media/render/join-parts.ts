import { Container } from '../input/container.ts';
import type { TimedPacket } from '../input/demuxer.ts';
import { tickMs } from '../input/streams.ts';
import { openUpload } from '../input/upload.ts';
import type { MediaSource } from '../model.ts';
import { copyStream } from '../output/copy-stream.ts';
import { Muxer } from '../output/muxer.ts';

/** The packets of files that each hold one stream, as if it ran on from each to the next. */
async function* packetsOf(files: readonly MediaSource[]): AsyncGenerator<TimedPacket, undefined> {
  let elapsed = 0n;
  for (const file of files) {
    using upload = await openUpload(file);
    await using container = await Container.open(upload.bytes);
    const stream = container?.picture ?? container?.sounds[0];
    if (!container || !stream) throw new Error('A part of the render could not be read.');

    const offset = elapsed;
    for await (const packet of container.packets([stream])) {
      elapsed += packet.duration;
      packet.pts += offset;
      packet.dts += offset;
      yield { packet, stream };
    }
  }
}

function decodedAtMs(timed: TimedPacket | undefined): number {
  return timed ? Number(timed.packet.dts) * tickMs(timed.stream.timeBase) : Infinity;
}

interface Parts {
  pictures: readonly MediaSource[];
  sound: MediaSource | undefined;
  outPath: string;
  /** Called for each packet, and may throw to stop the work. */
  onPacket?: () => void;
}

/** Copies a render's pictures, in order, and its sound into one MP4. */
export async function joinParts({ pictures, sound, outPath, onPacket }: Parts): Promise<void> {
  using muxer = new Muxer(outPath, 'mp4');
  const readers = [packetsOf(pictures), ...(sound ? [packetsOf([sound])] : [])];
  try {
    const lanes = [];
    for (const packets of readers) {
      const { value: next } = await packets.next();
      if (!next) throw new Error('A part of the render is empty.');
      lanes.push({
        packets,
        next: next as TimedPacket | undefined,
        writer: copyStream(next.stream, muxer),
      });
    }

    muxer.start();
    while (true) {
      const [lane] = lanes.toSorted((a, b) => decodedAtMs(a.next) - decodedAtMs(b.next));
      if (!lane?.next) break;
      lane.writer.write(lane.next);
      lane.next = (await lane.packets.next()).value;
      onPacket?.();
    }
    await muxer.finish();
  } finally {
    for (const packets of readers) await packets.return(undefined);
  }
}
