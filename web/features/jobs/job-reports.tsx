import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { toast } from 'sonner';
import { isJobOver, type ServiceJob } from '#core/records/service-job.ts';
import { jobKey, unfollowJob, useFollowedJobIds } from '#web/product/jobs/followed-jobs.ts';
import { LISTS_KEY } from '#web/product/transcriptions/tracker-provider.tsx';
import { USAGE_KEY } from '#web/product/usage/usage-provider.tsx';
import { WORKSPACES_KEY } from '#web/product/workspaces/use-workspaces.ts';
import { api, isRefusal } from '#web/shared/api/client.ts';
import { readAgain } from '#web/shared/api/read-again.ts';
import { toastJob } from './job-toasts.ts';

/** A job's changes are pushed. Asking as well covers whatever the socket misses. */
const POLL_MS = 2000;
/** A run may wait hours for its next try. */
const RESTING = { afterMs: 60_000, pollMs: 30_000 };

function pollInterval(job: ServiceJob | undefined): number {
  const isResting = job && Date.now() - Date.parse(job.updated_at) > RESTING.afterMs;
  return isResting ? RESTING.pollMs : POLL_MS;
}

const CHANGED_BY_JOBS = [[LISTS_KEY], USAGE_KEY, WORKSPACES_KEY];

function JobReport({ id }: { id: string }): null {
  const queries = useQueryClient();
  const { data: job, error } = useQuery({
    queryKey: jobKey(id),
    queryFn: ({ signal }) => api('getJob', { id }, { signal }),
    refetchInterval: ({ state }) => pollInterval(state.data),
    refetchIntervalInBackground: true,
  });

  useEffect(() => {
    if (!job) return;
    toastJob(job);
    if (!isJobOver(job)) return;
    unfollowJob(job.id);
    for (const queryKey of CHANGED_BY_JOBS) void readAgain(queries, queryKey);
  }, [job, queries]);

  // It has expired, or belongs to whoever was signed in before.
  const isGone = isRefusal(error, 'NOT_FOUND');
  useEffect(() => {
    if (!isGone) return;
    toast.dismiss(id);
    unfollowJob(id);
  }, [isGone, id]);

  return null;
}

/** Keeps one toast up to date for each followed job. */
export function JobReports(): ReactNode {
  return useFollowedJobIds().map((id) => <JobReport key={id} id={id} />);
}
