import { type QueryClient, useQueryClient } from '@tanstack/react-query';
import { useEffect, useSyncExternalStore } from 'react';
import type { ServiceJob } from '#core/records/service-job.ts';
import { followJob, learnOfJob, useFollowedJobIds } from '#web/product/jobs/followed-jobs.ts';
import { useTracker } from '#web/product/transcriptions/tracker-provider.tsx';
import type { TranscriptionTracker } from '#web/product/transcriptions/tracker.ts';
import { api, isRefusal } from '#web/shared/api/client.ts';
import { loadSiteConfig } from '#web/shared/api/site-config.ts';
import { keepSocketOpen } from './socket.ts';

async function getAddress(): Promise<string> {
  const [{ socketUrl }, { ticket }] = await Promise.all([
    loadSiteConfig(),
    api('createSocketTicket', {}),
  ]);
  const address = new URL(socketUrl, window.location.href);
  address.searchParams.set('ticket', ticket);
  return address.href;
}

/** One at a time, so that a large batch doesn't take every Lambda at once. */
async function refetchActive(tracker: TranscriptionTracker): Promise<void> {
  for (const id of tracker.activeIds()) {
    try {
      tracker.learn([await api('getTranscription', { id })]);
    } catch (error) {
      if (isRefusal(error, 'NOT_FOUND')) tracker.forget(id);
      // Any other is tried again after the next gap.
    }
  }
}

/** An automation goes on changing a file that has completed, so the page goes on listening. */
function hearOfJob(queries: QueryClient, job: ServiceJob): void {
  const isNewRun = job.service_type === 'automation_run' && job.status === 'pending';
  (isNewRun ? followJob : learnOfJob)(queries, job);
}

/** Keeps active transcriptions and followed jobs up to date. With none, no socket is open. */
export function useLiveUpdates(): void {
  const tracker = useTracker();
  const queries = useQueryClient();
  const hasActive = useSyncExternalStore(
    tracker.known.subscribe,
    () => tracker.activeIds().length > 0,
  );
  const isNeeded = useFollowedJobIds().length > 0 || hasActive;

  useEffect(() => {
    if (!isNeeded) return;
    return keepSocketOpen({
      getAddress,
      onGap: () => void refetchActive(tracker),
      onMessage: (message) => {
        if (message.type === 'transcription') tracker.announce(message.transcription);
        if (message.type === 'transcription-deleted') tracker.forget(message.id);
        if (message.type === 'service-job') hearOfJob(queries, message.job);
      },
    });
  }, [isNeeded, tracker, queries]);
}
