import type { TrackChoice } from '#core/records/transcription.ts';
import type { Frames } from '#core/transcript/model.ts';
import { Demuxer, timeOf } from '../input/demuxer.ts';
import { refusalAsText } from '../input/not-media.ts';
import { usualTrackOf } from '../input/streams.ts';
import { openUpload } from '../input/upload.ts';
import type { MediaSource } from '../model.ts';
import { refusals } from '../refusals.ts';

export interface Recording {
  /** Those to render. A silent film has none. */
  tracks: number[];
  frames: Frames | undefined;
  /** It may be less than the whole, but is then past the end that was asked about. */
  durationMs: number;
}

/** How far back the last packets are looked for, in a file that says how long it is. */
const TAIL_MS = 30_000;

/** What a render needs to know of a file that has not been transcribed. It decodes nothing. */
export async function measure(
  source: MediaSource,
  choice: TrackChoice | undefined,
  endMs = Infinity,
): Promise<Recording> {
  using upload = await openUpload(source);
  await using demuxer = await Demuxer.open(upload);
  const { sounds, picture, first } = demuxer;
  if (!picture && sounds.length === 0) throw refusalAsText(upload.head) ?? refusals.noSound();
  if (typeof choice === 'number') demuxer.sound(choice);
  const tracks = [...sounds.keys()].filter(
    (track) => choice === 'all' || track === (choice ?? usualTrackOf(sounds)),
  );

  const nearEndMs = Math.min(endMs, first.declaredMs ?? 0) - TAIL_MS;
  if (nearEndMs > 0 && !upload.structure.cutOff) demuxer.skipTo(nearEndMs);
  for await (const timed of demuxer.packets(tracks)) if ((timeOf(timed) ?? 0) > endMs) break;
  const durationMs = Math.round(demuxer.clock.endMs);
  if (durationMs === 0) throw refusalAsText(upload.head) ?? refusals.unreadable();
  return { tracks, frames: first.frames, durationMs };
}
