import { ApiError } from '#core/api/errors.ts';
import { downloadName } from '#core/files/names.ts';
import { EXPORT_FORMATS } from '#core/formats/catalogue.ts';
import { exportTranscript as writeFormat } from '#core/formats/export.ts';
import { chosenRevision, readRevision } from '#lambdas/domain/revisions/revisions.ts';
import { findRecord } from '#lambdas/domain/transcription/find.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { exportKey } from '#lambdas/store/object-keys.ts';
import { objectSize, writeObject } from '#lambdas/store/objects.ts';
import { urlForBrowser } from '#lambdas/store/signed-urls.ts';

/** The file travels through the bucket, because a Lambda's answer holds only 6 MB. */
export const exportTranscript: Handler<'exportTranscript'> = async ({ runtime, userId }, input) => {
  const { id, format, speakers, times, trackId, translation } = input;
  const record = await findRecord(runtime, { user_id: userId, id });
  const transcript = await readRevision(runtime, record, input);
  const track = transcript.tracks.find((each) => each.id === (trackId ?? each.id));
  if (!track) throw new ApiError('NOT_FOUND', 'This transcript has no such caption track.');

  const { extension, contentType, kind } = EXPORT_FORMATS[format];
  const options = { speakers, times, trackId };
  const source = chosenRevision(record, input).key;
  const key = exportKey(record, { source, format, options }, extension);
  if ((await objectSize(runtime, key)) === undefined) {
    const file = await writeFormat(transcript, format, options);
    await writeObject(runtime, key, file, { ContentType: contentType });
  }

  // Players find subtitles by names such as `talk.Vertical.de.srt`.
  const namesTrack = kind !== 'document' && track !== transcript.tracks[0];
  const parts = [record.original_filename, namesTrack && track.name, translation];
  const fileName = downloadName(parts.filter(Boolean).join('.'), extension);
  return { url: await urlForBrowser(runtime, key, { saveAs: fileName }), fileName };
};
