import type { ScheduledEvent } from 'aws-lambda';
import { hostOf } from '../domain/access/admission.ts';
import { CHECK_AFTER_MINUTES, lookForEpisodes } from '../domain/podcasts/check.ts';
import { minutesAfter } from '../domain/transcription/lifecycle.ts';
import { defineFunction } from '../runtime/define-function.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { isInMaintenance } from '../store/app-config.ts';
import { changePodcast, type PodcastRef, podcastsToCheck } from '../store/podcasts.ts';
import { forEachInTurn } from './for-each.ts';

/** The function has four minutes. Whatever is left is first in line the next time. */
const START_NONE_AFTER_MS = 3 * 60_000;

async function* dueWhileThereIsTime(runtime: Runtime, now: Date): AsyncGenerator<PodcastRef> {
  const deadline = Date.now() + START_NONE_AFTER_MS;
  for await (const ref of podcastsToCheck(runtime, now)) {
    if (Date.now() > deadline) return;
    yield ref;
  }
}

async function check(runtime: Runtime, ref: PodcastRef, now: Date): Promise<void> {
  // It goes to the back of the line first, so that a feed which ends a run can't end every run.
  const check_at = minutesAfter(now, CHECK_AFTER_MINUTES.asUsual);
  const podcast = await changePodcast(runtime, ref, (current) => ({ ...current, check_at }));
  if (podcast && (await hostOf(runtime, podcast))) await lookForEpisodes(runtime, podcast, now);
}

/** Imports the new episodes of the podcasts that workspaces follow. */
export const handler = defineFunction(async (runtime, { time }: ScheduledEvent) => {
  const now = new Date(time);
  if (await isInMaintenance(runtime)) return;
  await forEachInTurn(runtime, dueWhileThereIsTime(runtime, now), (ref) =>
    check(runtime, ref, now),
  );
});
