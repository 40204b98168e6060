import { join } from 'node:path';
import { spansToSilence } from '#core/anonymise/anonymise.ts';
import { ApiError } from '#core/api/errors.ts';
import { encodePeaks } from '#core/media/peaks.ts';
import { renderSound } from '#engine/media/render/sound/render-sound.ts';
import { Refusal } from '#engine/refusal.ts';
import { readRevision } from '#lambdas/domain/revisions/revisions.ts';
import { disguiseOf } from '#lambdas/domain/transcription/anonymised.ts';
import { findRecord } from '#lambdas/domain/transcription/find.ts';
import { soundTracksOf } from '#lambdas/domain/video/source.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { withScratchFolder } from '#lambdas/runtime/scratch.ts';
import { anonymisedKey, originalKey } from '#lambdas/store/object-keys.ts';
import { uploadFile, writeObject } from '#lambdas/store/objects.ts';
import { urlForDecoder } from '#lambdas/store/signed-urls.ts';
import type { TranscriptionRecord } from '#lambdas/store/transcription-record.ts';
import { failedWith, type JobKind, succeeded } from '../job-kind.ts';

/** Once the original is freed, the small copy has its tracks as one. */
function soundOf(record: TranscriptionRecord): { key: string; tracks: number[] } {
  if (record.has_original) return { key: originalKey(record), tracks: soundTracksOf(record) };
  if (record.result?.playback) return { key: record.result.playback.key, tracks: [0] };
  throw new ApiError('WRONG_STATE', 'This file has no sound stored.');
}

async function silence(runtime: Runtime, record: TranscriptionRecord): Promise<void> {
  const { pseudonyms, edition } = await disguiseOf(runtime, record);
  const transcript = await readRevision(runtime, record, {});
  // What was heard as a name is still said, whatever has been typed over it since.
  const revision = record.revisions.findLast(({ source }) => source === 'recogniser')?.revision;
  const asHeard = await readRevision(runtime, record, { revision });
  const { key, tracks } = soundOf(record);
  await withScratchFolder(async (folder) => {
    const outPath = join(folder, 'sound');
    const peaks = await renderSound({
      source: { url: await urlForDecoder(runtime, key) },
      tracks,
      spans: [{ startMs: 0, endMs: transcript.durationMs }],
      silences: [transcript, asHeard].flatMap((each) => spansToSilence(each, pseudonyms)),
      container: 'mp3',
      outPath,
    });
    await writeObject(runtime, anonymisedKey(record, edition, 'peaks'), encodePeaks(peaks), {
      ContentType: 'application/octet-stream',
    });
    // Last, since it is what shows that the job is done.
    await uploadFile(runtime, anonymisedKey(record, edition, 'sound'), outPath, 'audio/mpeg');
  });
}

/** Writes the sound afresh, so none of the original's tags, chapters or pictures come along. */
export const silencedCopy: JobKind<'silenced_copy'> = {
  async step(runtime, { user_id, entity_id }) {
    try {
      await silence(runtime, await findRecord(runtime, { user_id, id: entity_id ?? '' }));
      return succeeded();
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof ApiError)) throw error;
      return failedWith('WRONG_STATE', error.message);
    }
  },
};
