import { ApiError } from '#core/api/errors.ts';
import { editsBetween } from '#core/edits/edits-between.ts';
import { relabelSpeakers } from '#core/edits/relabel-speakers.ts';
import { labelSpeakers } from '#engine/speech/speakers/label-speakers.ts';
import { addRevision, readRevision, requireCurrent } from '#lambdas/domain/revisions/revisions.ts';
import { requireVoices } from '#lambdas/domain/speakers/file-voices.ts';
import { findRecord } from '#lambdas/domain/transcription/find.ts';
import type { Job } from '#lambdas/domain/work/job-table.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { readFileVoices } from '#lambdas/store/file-voices.ts';
import { failedWith, type JobKind, succeeded } from '../job-kind.ts';

/** Gives the revision that has the labels, which is the base if none of them changed. */
async function relabel(runtime: Runtime, job: Job<'speaker_relabelling'>): Promise<number> {
  const { baseRevision, speaker_count } = job.input;
  const record = await findRecord(runtime, { user_id: job.user_id, id: job.entity_id ?? '' });
  const own = record.revisions.find(({ made_by }) => made_by === job.id);
  if (own) return own.revision;
  requireCurrent(record, { baseRevision });

  const before = await readRevision(runtime, record, {});
  const voices = await readFileVoices(runtime, requireVoices(record));
  const labelled = labelSpeakers(before.words, voices, speaker_count ?? 'auto');
  const transcript = relabelSpeakers(
    before,
    labelled.map(({ speaker }) => speaker),
  );
  if (editsBetween(before, transcript).length === 0) return baseRevision;

  const change = { baseRevision, transcript, made_by: job.id, keepBase: true };
  return (await addRevision(runtime, record, { ...change, source: 'edit' })).revision;
}

export const speakerRelabelling: JobKind<'speaker_relabelling'> = {
  async step(runtime, job) {
    try {
      return succeeded({ output_data: { revision: await relabel(runtime, job) } });
    } catch (error) {
      if (!(error instanceof ApiError) || error.status >= 500) throw error;
      return failedWith(error.code, error.message);
    }
  },
};
