import { endEveryMembership } from '#lambdas/domain/access/membership.ts';
import { removeCustomer } from '#lambdas/domain/billing/customers.ts';
import { eraseTranscription } from '#lambdas/domain/transcription/end.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { removeSignIn, silenceSockets } from '#lambdas/services/user-pool.ts';
import { getApiKeys, removeKeyPointer } from '#lambdas/store/api-keys.ts';
import { messagesFrom, removeMessage } from '#lambdas/store/contact-messages.ts';
import { releaseFirstAdmin } from '#lambdas/store/installation.ts';
import { removeJob, type StoredJob } from '#lambdas/store/jobs.ts';
import { userPrefixes } from '#lambdas/store/object-keys.ts';
import { removeObjectsUnder } from '#lambdas/store/objects.ts';
import { getProfile } from '#lambdas/store/profiles.ts';
import { abortMultipartsUnder } from '#lambdas/store/uploads.ts';
import { removeUserItems } from '#lambdas/store/user-items.ts';
import { failedWith, type JobKind, type Outcome, succeeded } from '../job-kind.ts';
import { nextBatch } from '../next-batch.ts';

/** By then every upload address has expired, and every function that was running has ended. */
const QUIET_AFTER_MS = 60 * 60_000;

/** Billing and signing in end first, so whatever happens later, the user is rid of both. */
async function closeAccount(runtime: Runtime, job: StoredJob): Promise<Outcome> {
  const profile = await getProfile(runtime, job.user_id);
  if (profile?.deletion_job !== job.id) {
    return failedWith('INTERRUPTED', 'The deletion could not be started. Try again.');
  }
  await removeCustomer(runtime, profile);
  await removeSignIn(runtime, job.user_id);
  await silenceSockets(runtime, job.user_id);
  await endEveryMembership(runtime, job.user_id);
  await releaseFirstAdmin(runtime, job.user_id);
  for (const { id } of await messagesFrom(runtime, profile.email)) await removeMessage(runtime, id);
  return { update: { input: { stage: 'transcriptions' } } };
}

/** One by one, so that running work is stopped, and share links go with their files. */
async function eraseTranscriptions(runtime: Runtime, job: StoredJob): Promise<Outcome> {
  const { batch, cursor } = await nextBatch(runtime, job, () => true);
  for (const record of batch) await eraseTranscription(runtime, record);
  return { update: cursor === null ? { input: { stage: 'the-rest' } } : { cursor } };
}

async function removeEverything(runtime: Runtime, job: StoredJob): Promise<boolean> {
  for (const prefix of userPrefixes(job.user_id)) {
    await abortMultipartsUnder(runtime, prefix);
    await removeObjectsUnder(runtime, prefix);
  }
  for (const { hash } of await getApiKeys(runtime, job.user_id)) {
    await removeKeyPointer(runtime, hash);
  }
  return removeUserItems(runtime, job);
}

/** Clears everything at once, and again when nothing can still write. Then the job itself goes. */
async function removeTheRest(runtime: Runtime, job: StoredJob): Promise<Outcome> {
  const untilQuietMs = Date.parse(job.created_at) + QUIET_AFTER_MS - Date.now();
  if (!(await removeEverything(runtime, job))) return { update: {} };
  if (untilQuietMs > 0) return { update: {}, waitSeconds: Math.ceil(untilQuietMs / 1000) };
  await removeJob(runtime, job);
  return succeeded();
}

export const accountDeletion: JobKind<'account_deletion'> = {
  step(runtime, job) {
    if (job.input.stage === 'transcriptions') return eraseTranscriptions(runtime, job);
    return job.input.stage === 'the-rest'
      ? removeTheRest(runtime, job)
      : closeAccount(runtime, job);
  },
  neverGivesUp: true,
};
