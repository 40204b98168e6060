import { isJobOver } from '#core/records/service-job.ts';
import type { WebhookEvent } from '#core/records/webhook.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { getWebhooks } from '../../store/webhooks.ts';
import { present } from '../transcription/present.ts';
import { createJob, startJob } from '../work/jobs.ts';

/** Less than the week for which a job is kept, since the job is what prevents a second one. */
const IS_NEWS_FOR_MS = 6 * 24 * 3600_000;

function eventOf(record: TranscriptionRecord): WebhookEvent | undefined {
  if (record.status === 'deleting' || record.error_code === 'cancelled') return undefined;
  if (record.is_transient) return undefined;
  return record.is_refunded ? 'transcription.failed' : 'transcription.completed';
}

/** Starts a job for each destination that wants to hear how an attempt ended. It can be repeated. */
export async function notifyOfEnd(runtime: Runtime, record: TranscriptionRecord): Promise<void> {
  const { user_id, id, attempt, ended_at: timestamp } = record;
  const type = eventOf(record);
  if (!type || !timestamp || Date.now() - Date.parse(timestamp) > IS_NEWS_FOR_MS) return;

  const listeners = (await getWebhooks(runtime, user_id)).filter(
    ({ events, subscribed_at }) => events.includes(type) && subscribed_at <= timestamp,
  );
  for (const { id: webhookId } of listeners) {
    const job = await createJob(runtime, {
      id: `${id}-${attempt}-${webhookId}`,
      user_id,
      service_type: 'webhook_delivery',
      entity_id: id,
      entity_name: record.original_filename,
      input: { webhookId, type, timestamp, transcription: present(record) },
    });
    if (!isJobOver(job)) await startJob(runtime, job);
  }
}
