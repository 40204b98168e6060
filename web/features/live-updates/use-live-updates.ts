import { type QueryClient, useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import type { PushMessage } from '#core/api/realtime.ts';
import type { ServiceJob } from '#core/records/service-job.ts';
import { outlineKey } from '#web/product/document/queries.ts';
import { followJob, learnOfJob, useFollowedJobIds } from '#web/product/jobs/followed-jobs.ts';
import { MARKS_KEY } from '#web/product/marks/marks.ts';
import { hearOfPresence, socketGaps } from '#web/product/presence/presence.ts';
import { LISTS_KEY, useTracker } from '#web/product/transcriptions/tracker-provider.tsx';
import type { TranscriptionTracker } from '#web/product/transcriptions/tracker.ts';
import { useWorkspaces, WORKSPACES_KEY } from '#web/product/workspaces/use-workspaces.ts';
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

/** What other people can change, and the page hears of only by a push. */
const SHARED_KEYS = [
  WORKSPACES_KEY,
  [LISTS_KEY],
  ['transcription'],
  [MARKS_KEY],
  ['outline'],
  ['members'],
];

function readSharedAgain(queries: QueryClient): void {
  for (const queryKey of SHARED_KEYS) void queries.invalidateQueries({ queryKey });
}

function hear(queries: QueryClient, tracker: TranscriptionTracker, message: PushMessage): void {
  switch (message.type) {
    case 'transcription':
      return tracker.announce(message.transcription);
    case 'transcription-deleted':
      return tracker.forget(message.id);
    case 'service-job':
      return hearOfJob(queries, message.job);
    case 'workspace-changed':
      return readSharedAgain(queries);
    case 'marks-changed':
      return void queries.invalidateQueries({ queryKey: [MARKS_KEY, message.id] });
    case 'outline-changed':
      return void queries.invalidateQueries({ queryKey: outlineKey(message.id) });
    case 'presence':
      return hearOfPresence(message);
  }
}

/**
 * Keeps active transcriptions, followed jobs and shared workspaces up to date. With none of those,
 * no socket is open.
 */
export function useLiveUpdates(): void {
  const tracker = useTracker();
  const queries = useQueryClient();
  const hasActive = useSyncExternalStore(
    tracker.known.subscribe,
    () => tracker.activeIds().length > 0,
  );
  const hasCompany = useWorkspaces().data?.some(({ is_shared }) => is_shared) ?? false;
  const isNeeded = useFollowedJobIds().length > 0 || hasActive || hasCompany;

  const onGap = useEffectEvent(() => {
    void refetchActive(tracker);
    if (!hasCompany) return;
    readSharedAgain(queries);
    socketGaps.set(socketGaps.get() + 1);
  });
  useEffect(() => {
    if (!isNeeded) return;
    return keepSocketOpen({
      getAddress,
      onGap: () => onGap(),
      onMessage: (message) => hear(queries, tracker, message),
    });
  }, [isNeeded, tracker, queries]);
}
