import { Refusal } from '#engine/refusal.ts';
import { explainFailure } from '#engine/speech/amazon/failures.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { AttemptRef, type TranscriptionRecord } from '../store/transcription-record.ts';
import { jobStatus, startJob } from './amazon/jobs.ts';
import { type AmazonJob, AmazonState, amazonState } from './amazon/state.ts';
import { atStage } from './attempt/progress.ts';
import { advance, defineStep } from './attempt/step.ts';
import { readPreparation } from './attempt/work.ts';

/** About 16 hours, and well within the 25,000 events that an execution's history may hold. */
const MAX_POLLS = 1000;
const MAX_RESTARTS = 2;
/** Tried when there is too little speech to tell the language. */
const LIKELIEST_LANGUAGE = 'en';

function jobToTryNext(job: AmazonJob, failureReason: string | undefined): AmazonJob {
  const { kind, message } = explainFailure(failureReason);
  const next = { ...job, restarts: job.restarts + 1 };
  if (kind === 'needs-language' && job.language === 'auto') {
    return { ...next, language: LIKELIEST_LANGUAGE };
  }
  if (kind === 'busy' && job.restarts < MAX_RESTARTS) return next;
  throw new Refusal(message);
}

async function poll(
  runtime: Runtime,
  record: TranscriptionRecord,
  job: AmazonJob,
): Promise<AmazonJob> {
  if (job.isDone) return job;
  const { TranscriptionJobStatus: status, FailureReason } = await jobStatus(runtime, record, job);
  if (status !== 'FAILED') return { ...job, isDone: status === 'COMPLETED' };

  runtime.log.warn('A Transcribe job failed', { id: record.id, reason: FailureReason });
  const next = jobToTryNext(job, FailureReason);
  await startJob(runtime, record, await readPreparation(runtime, record), next);
  return next;
}

const PollState = AttemptRef.extend({ amazon: AmazonState });

/** Looks at each job once, and starts again any that failed for a reason that can be mended. */
export const handler = defineStep(PollState, async (runtime, record, { amazon }) => {
  if (amazon.polls >= MAX_POLLS) throw new Refusal('Amazon Transcribe took too long. Try again.');
  const jobs = await Promise.all(amazon.jobs.map((job) => poll(runtime, record, job)));

  // Transcribe says nothing of its progress until a job is done.
  const done = jobs.filter(({ isDone }) => isDone).length / jobs.length;
  if (done > 0) await advance(runtime, record, (current) => atStage(current, 'recognising', done));
  return amazonState(jobs, amazon.polls + 1);
});
