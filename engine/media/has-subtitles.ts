import { AV_DISPOSITION_FORCED } from 'node-av/constants';
import { Container } from './input/container.ts';
import { openUpload } from './input/upload.ts';

/** Whether a video has a track of subtitles. A forced one has only its signs and foreign lines. */
export async function hasSubtitleTrack(path: string): Promise<boolean> {
  using upload = await openUpload({ path });
  await using container = await Container.open(upload.parts[0] ?? upload.bytes);
  return (
    container?.subtitles.some((track) => !track.hasDisposition(AV_DISPOSITION_FORCED)) ?? false
  );
}
