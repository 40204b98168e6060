import { startTriggered } from '#lambdas/domain/automations/triggers.ts';
import { exists } from '#lambdas/domain/transcription/find.ts';
import { getRecord } from '#lambdas/store/transcriptions.ts';
import { type JobKind, succeeded } from '../job-kind.ts';

/** Starts a file's automations, when they are more than a request should wait for. */
export const automationStart: JobKind<'automation_start'> = {
  async step(runtime, { user_id, entity_id }) {
    const record = await getRecord(runtime, { user_id, id: entity_id ?? '' });
    if (exists(record)) await startTriggered(runtime, record);
    return succeeded();
  },
};
