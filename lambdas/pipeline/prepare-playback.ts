import { join } from 'node:path';
import { trackChoiceOf } from '#core/records/transcription.ts';
import { writePlaybackCopy } from '#engine/media/playback-copy.ts';
import { storeThumbnail } from '../domain/video/thumbnail.ts';
import { originalKey, resultKey } from '../store/object-keys.ts';
import { uploadFile } from '../store/objects.ts';
import { urlForDecoder } from '../store/signed-urls.ts';
import { AttemptRef, type Playback } from '../store/transcription-record.ts';
import { withScratchFolder } from '../runtime/scratch.ts';
import { advance, defineStep } from './attempt/step.ts';
import { readPreparation } from './attempt/work.ts';

/** Prepare's second pass: makes sure of a file that every browser plays, and a thumbnail. */
export const handler = defineStep(AttemptRef, async (runtime, record): Promise<Playback | null> => {
  if (record.is_transient) return null;
  const { media } = await readPreparation(runtime, record);
  const url = await urlForDecoder(runtime, originalKey(record));
  if (record.has_picture === undefined) {
    const facts = media.hasVideo
      ? await storeThumbnail(runtime, record, { url }, media)
      : { has_picture: false };
    await advance(runtime, record, (current) => ({ ...current, ...facts }));
  }

  const { result } = record;
  if (result?.playback && trackChoiceOf(result.choices) === trackChoiceOf(record)) {
    return result.playback;
  }
  return withScratchFolder(async (folder) => {
    const outPath = join(folder, 'playback');
    const copy = await writePlaybackCopy({ source: { url }, outPath, prepared: media });
    const facts = { content_type: copy.contentType, has_video: copy.hasVideo };
    if (copy.kind === 'original') return { key: originalKey(record), ...facts };

    const key = resultKey(record, 'playback');
    await uploadFile(runtime, key, outPath, copy.contentType);
    return { key, ...facts };
  });
});
