import { join } from 'node:path';
import { isActive, trackChoiceOf } from '#core/records/transcription.ts';
import { writePlaybackCopy } from '#engine/media/playback-copy.ts';
import { prepareAudio } from '#engine/media/prepare-audio.ts';
import { Refusal } from '#engine/refusal.ts';
import { settleAndAnnounce } from '#lambdas/domain/transcription/end.ts';
import { exists } from '#lambdas/domain/transcription/find.ts';
import { withoutOriginal } from '#lambdas/domain/transcription/lifecycle.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { withScratchFolder } from '#lambdas/runtime/scratch.ts';
import { originalKey, smallCopyKey } from '#lambdas/store/object-keys.ts';
import { removeObject, uploadFile } from '#lambdas/store/objects.ts';
import { urlForDecoder } from '#lambdas/store/signed-urls.ts';
import type { Playback, TranscriptionRecord } from '#lambdas/store/transcription-record.ts';
import { changeRecord, getRecord } from '#lambdas/store/transcriptions.ts';
import { failedWith, type JobKind, type Outcome, succeeded } from '../job-kind.ts';

const GONE = failedWith('NOT_FOUND', 'Transcription not found');
const IN_USE = failedWith(
  'WRONG_STATE',
  'The file was transcribed again, so its original is kept.',
);

async function storeSmallCopy(runtime: Runtime, record: TranscriptionRecord): Promise<Playback> {
  const source = { url: await urlForDecoder(runtime, originalKey(record)) };
  return withScratchFolder(async (folder) => {
    const track = trackChoiceOf(record);
    const prepared = await prepareAudio({ source, wavPath: join(folder, 'sound.wav'), track });
    const outPath = join(folder, 'copy');
    const { contentType } = await writePlaybackCopy({ source, outPath, prepared, audioOnly: true });

    const key = smallCopyKey(record);
    await uploadFile(runtime, key, outPath, contentType);
    return { key, content_type: contentType, has_video: false };
  });
}

/** The copy is stored before the record lets go of the original, so there is always one to play. */
async function free(runtime: Runtime, before: TranscriptionRecord): Promise<Outcome> {
  const copy = before.result ? await storeSmallCopy(runtime, before) : null;
  const record = await changeRecord(runtime, before, (current) =>
    current.attempt === before.attempt && current.has_original
      ? withoutOriginal(current, copy, new Date())
      : undefined,
  );
  if (!exists(record) || record.has_original) {
    await removeObject(runtime, smallCopyKey(before));
    return exists(record) ? IN_USE : GONE;
  }
  await settleAndAnnounce(runtime, record);
  return succeeded({ done_items: 1, output_data: { bytes_freed: record.file_size_bytes } });
}

export const freeSpace: JobKind<'free_space'> = {
  async step(runtime, { user_id, entity_id, input }) {
    const { attempt, onlyIfCompleted } = input;
    const record = await getRecord(runtime, { user_id, id: entity_id ?? '' });
    if (!exists(record)) return GONE;
    if (record.attempt !== attempt) return IN_USE;
    if (isActive(record.status)) return { update: {}, waitSeconds: 2 };

    const isWanted = record.has_original && !(onlyIfCompleted && record.is_refunded);
    if (!isWanted) return succeeded({ done_items: 1, output_data: { bytes_freed: 0 } });
    return free(runtime, record).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      return failedWith('WRONG_STATE', `The original is kept. ${error.message}`);
    });
  },
};
