import { planParts } from '#engine/speech/amazon/parts.ts';
import { wavLengthMs } from '#engine/speech/channels/turns.ts';
import { AttemptRef } from '../store/transcription-record.ts';
import { startJob } from './amazon/jobs.ts';
import { type AmazonJob, amazonState } from './amazon/state.ts';
import { atStage } from './attempt/progress.ts';
import { advance, defineStep } from './attempt/step.ts';
import { readPreparation } from './attempt/work.ts';

/** Starts a Transcribe job for each part of the sound. */
export const handler = defineStep(AttemptRef, async (runtime, record) => {
  const preparation = await readPreparation(runtime, record);
  const jobs = planParts(wavLengthMs(preparation.media)).map(({ index }): AmazonJob => ({
    part: index,
    language: record.language,
    restarts: 0,
    isDone: false,
  }));
  for (const job of jobs) await startJob(runtime, record, preparation, job);

  await advance(runtime, record, (current) => atStage(current, 'recognising'));
  return amazonState(jobs, 0);
});
