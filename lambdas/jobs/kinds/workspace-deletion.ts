import { disband } from '#lambdas/domain/access/membership.ts';
import { unmark } from '#lambdas/domain/library/workspace-deletion.ts';
import { eraseTranscription } from '#lambdas/domain/transcription/end.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { removeAutomationsIn } from '#lambdas/store/automations.ts';
import { removeFolders } from '#lambdas/store/folders.ts';
import type { StoredJob } from '#lambdas/store/jobs.ts';
import { removeKnownVoices } from '#lambdas/store/known-voices.ts';
import { zipPrefix } from '#lambdas/store/object-keys.ts';
import { removeObjectsUnder } from '#lambdas/store/objects.ts';
import { removePodcastsIn } from '#lambdas/store/podcasts.ts';
import { removePresets } from '#lambdas/store/presets.ts';
import { removePseudonyms } from '#lambdas/store/pseudonyms.ts';
import type { TranscriptionRecord } from '#lambdas/store/transcription-record.ts';
import { removeVocabulary } from '#lambdas/store/vocabularies.ts';
import { changeWorkspaces } from '#lambdas/store/workspaces.ts';
import { failedWith, type JobKind, succeeded } from '../job-kind.ts';
import { nextBatch } from '../next-batch.ts';

async function removeWorkspace(runtime: Runtime, { user_id, entity_id }: StoredJob): Promise<void> {
  const workspace_id = entity_id ?? '';
  await disband(runtime, { user_id, workspace_id });
  await removePodcastsIn(runtime, { user_id, workspace_id });
  await removePseudonyms(runtime, { user_id, workspace_id });
  await removeAutomationsIn(runtime, { user_id, workspace_id });
  await removeFolders(runtime, { user_id, workspace_id });
  await removePresets(runtime, { user_id, workspace_id });
  await removeVocabulary(runtime, user_id, workspace_id);
  await removeObjectsUnder(runtime, zipPrefix(user_id));
  await changeWorkspaces(runtime, user_id, (all) => all.filter(({ id }) => id !== workspace_id));
  // Last: whoever remembers a voice writes it and then looks for the workspace.
  await removeKnownVoices(runtime, { user_id, workspace_id });
}

export const workspaceDeletion: JobKind<'workspace_deletion'> = {
  async step(runtime, job) {
    // The request sets it running, once it has marked the workspace and found nothing in the way.
    if (job.status === 'pending') {
      return failedWith('INTERRUPTED', 'The deletion could not be started. Try again.');
    }

    const isInside = (record: TranscriptionRecord): boolean =>
      record.workspace_id === job.entity_id;
    const { batch, cursor } = await nextBatch(runtime, job, isInside);
    for (const record of batch) await eraseTranscription(runtime, record, isInside);

    const done_items = Math.min(job.total_items, job.done_items + batch.length);
    if (cursor !== null) return { update: { cursor, done_items } };
    await removeWorkspace(runtime, job);
    return succeeded({ done_items: job.total_items });
  },

  giveUp: unmark,
};
