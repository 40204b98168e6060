// The service jobs that this tab follows and hasn't yet reported on. They outlast a reload.
import { type QueryClient, useQueryClient } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import type { ServiceJob } from '#core/records/service-job.ts';
import { tabStorage } from '#web/shared/lib/browser-storage.ts';
import { createStore } from '#web/shared/lib/store.ts';

const STORAGE_KEY = 'followed-jobs';

const followed = createStore(tabStorage.get(STORAGE_KEY)?.split(',').filter(Boolean) ?? []);
followed.subscribe(() => tabStorage.set(STORAGE_KEY, followed.get().join()));

export function jobKey(id: string): string[] {
  return ['service-job', id];
}

/** A push can overtake the answer that announced its job, so the higher version is kept. */
export function learnOfJob(queries: QueryClient, job: ServiceJob): void {
  queries.setQueryData<ServiceJob>(jobKey(job.id), (known) =>
    known && known.version >= job.version ? known : job,
  );
}

export function useFollowedJobIds(): string[] {
  return useSyncExternalStore(followed.subscribe, followed.get);
}

/** Has a job's progress and outcome shown, on whatever screen is open. */
export function followJob(queries: QueryClient, job: ServiceJob): void {
  learnOfJob(queries, job);
  followed.set([...new Set([...followed.get(), job.id])]);
}

export function useFollowJob(): (job: ServiceJob) => void {
  const queries = useQueryClient();
  return (job) => followJob(queries, job);
}

export function unfollowJob(id: string): void {
  followed.set(followed.get().filter((each) => each !== id));
}
