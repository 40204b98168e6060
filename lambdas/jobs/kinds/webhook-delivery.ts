import { deliver, RETRY_AFTER_SECONDS } from '#lambdas/domain/webhooks/deliver.ts';
import type { JobInput } from '#lambdas/domain/work/job-table.ts';
import { siteAddress } from '#lambdas/runtime/parameters.ts';
import { getWebhook } from '#lambdas/store/webhooks.ts';
import { failedWith, type JobKind, succeeded } from '../job-kind.ts';

function headline({ type, transcription }: JobInput<'webhook_delivery'>): string {
  const { original_filename: name, error_message, word_count } = transcription;
  if (type === 'transcription.failed') {
    return `“${name}” could not be transcribed. ${error_message ?? ''}`;
  }
  return word_count === 0 ? `No speech was found in “${name}”.` : `“${name}” is transcribed.`;
}

/** A step is one attempt, and the cursor counts those that have failed. */
export const webhookDelivery: JobKind<'webhook_delivery'> = {
  async step(runtime, { id, user_id, input, cursor }) {
    const { webhookId, type, timestamp, transcription } = input;
    const webhook = await getWebhook(runtime, { user_id, id: webhookId });
    if (!webhook) return failedWith('NOT_FOUND', 'The webhook was deleted.');

    const url = `${await siteAddress(runtime)}/transcript/${transcription.id}`;
    const { delivery, isWorthRetrying } = await deliver(runtime, user_id, webhook, {
      id: `msg_${id}`,
      type,
      timestamp,
      data: { transcription, url },
      slackText: `${headline(input)}\n${url}`,
    });
    if (delivery.error === null) return succeeded();

    const failures = Number(cursor);
    const waitSeconds = isWorthRetrying ? RETRY_AFTER_SECONDS[failures] : undefined;
    if (waitSeconds === undefined) return failedWith('UNDELIVERED', delivery.error);
    return { update: { cursor: String(failures + 1) }, waitSeconds };
  },
};
