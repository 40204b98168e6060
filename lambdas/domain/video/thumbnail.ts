import type { MediaSource, PreparedMedia } from '#engine/media/model.ts';
import { makeThumbnail } from '#engine/media/render/thumbnail.ts';
import { Refusal } from '#engine/refusal.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { thumbnailKey } from '../../store/object-keys.ts';
import { writeObject } from '../../store/objects.ts';
import type { TranscriptionRecord, TranscriptionRef } from '../../store/transcription-record.ts';

type PictureFacts = Required<Pick<TranscriptionRecord, 'has_picture' | 'has_thumbnail'>>;

/** A picture that won't decode gives no thumbnail, and is no reason to stop anything else. */
export async function storeThumbnail(
  runtime: Runtime,
  file: TranscriptionRef,
  source: MediaSource,
  media: Pick<PreparedMedia, 'durationMs' | 'track'>,
): Promise<PictureFacts> {
  try {
    const image = await makeThumbnail(source, media);
    if (image) await writeObject(runtime, thumbnailKey(file), image, { ContentType: 'image/webp' });
    return { has_picture: image !== undefined, has_thumbnail: image !== undefined };
  } catch (error) {
    if (!(error instanceof Refusal))
      runtime.log.warn('No thumbnail was made', { id: file.id, error });
    return { has_picture: true, has_thumbnail: false };
  }
}
