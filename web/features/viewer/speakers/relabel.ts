import type { Request } from '#core/api/contract.ts';
import { ApiError, isErrorCode } from '#core/api/errors.ts';
import { isJobOver } from '#core/records/service-job.ts';
import { api } from '#web/shared/api/client.ts';

const ASK_EVERY_MS = 700;

/** Has the speakers labelled again, and gives the revision that holds the labels. */
export async function relabel(request: Request<'relabelSpeakers'>): Promise<number> {
  let job = await api('relabelSpeakers', request);
  while (!isJobOver(job)) {
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
    job = await api('getJob', { id: job.id });
  }
  if (job.output_data.revision !== undefined) return job.output_data.revision;
  const code = job.error_code ?? '';
  throw new ApiError(isErrorCode(code) ? code : 'INTERNAL', job.error_message ?? '');
}
