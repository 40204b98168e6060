import type { ScheduledEvent } from 'aws-lambda';
import { JOB_LANES } from '#core/deployment/lanes.ts';
import { indexTranscript } from '../domain/search/indexing.ts';
import { SPEECH_LANE } from '../domain/transcription/speech-lane.ts';
import { sweepRecord } from '../domain/transcription/sweep.ts';
import { jobLane, sweepJob } from '../domain/work/jobs.ts';
import { sweepLane } from '../domain/work/lanes.ts';
import { defineFunction } from '../runtime/define-function.ts';
import { jobsToSweep } from '../store/jobs.ts';
import { recordsToIndex, recordsToSweep } from '../store/transcriptions.ts';
import { allOf, forEachInTurn } from './for-each.ts';

/** Clears stale uploads and stuck work, finishes what a crash interrupted, and indexes edits. */
export const handler = defineFunction(async (runtime, { time }: ScheduledEvent) => {
  const now = new Date(time);
  await allOf([
    ...[SPEECH_LANE, ...JOB_LANES.map(jobLane)].map((lane) => sweepLane(runtime, lane)),
    forEachInTurn(runtime, recordsToSweep(runtime, now), (ref) => sweepRecord(runtime, ref, now)),
    forEachInTurn(runtime, jobsToSweep(runtime, now), (ref) => sweepJob(runtime, ref, now)),
    forEachInTurn(runtime, recordsToIndex(runtime), (ref) => indexTranscript(runtime, ref)),
  ]);
});
