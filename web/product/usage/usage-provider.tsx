import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useMemo } from 'react';
import { useMatch } from 'react-router-dom';
import { FALLBACK_LIMITS, type UploadLimits } from '#core/plans/limits.ts';
import { isActive } from '#core/records/transcription.ts';
import type { Usage } from '#core/records/usage.ts';
import { isFreed } from '#web/product/transcriptions/describe.ts';
import { useTracker } from '#web/product/transcriptions/tracker-provider.tsx';
import type { TranscriptionTracker } from '#web/product/transcriptions/tracker.ts';
import { useCurrentWorkspace } from '#web/product/workspaces/use-current-workspace.ts';
import { api } from '#web/shared/api/client.ts';
import { requiredContext } from '#web/shared/lib/required-context.ts';

interface UsageState {
  /** Missing while it loads, and when it could not be loaded. */
  usage: Usage | undefined;
  /** The limits to show: those in force or, without `usage`, the fallback. */
  limits: UploadLimits;
  isLoading: boolean;
  /** They are another's, whose workspace is open, and whose plan uploads to it count against. */
  isOwners: boolean;
}

export const USAGE_KEY = ['usage'];

const [UsageContext, useUsage] = requiredContext<UsageState>(
  'useUsage must be used within a UsageProvider',
);
export { useUsage };

/** Changes whenever usage can: when work starts, moves on or ends, or media is removed. */
function activityOf(tracker: TranscriptionTracker): string {
  const moving = [...tracker.known.get()].filter(
    ([, copy]) => !copy || isActive(copy.status) || isFreed(copy),
  );
  return moving.map(([id, copy]) => `${id} ${copy?.status ?? 'deleted'}`).join();
}

/** Usage is read again at the reset, but no more often than this if the clock here is ahead. */
const MIN_REFRESH_MS = 60_000;

export function UsageProvider({ children }: { children: ReactNode }): ReactNode {
  const tracker = useTracker();
  const workspace = useCurrentWorkspace().data;
  const isOwners = useMatch('/dashboard') !== null && workspace?.role === 'editor';
  const workspaceId = isOwners ? workspace.id : undefined;
  const { data, isLoading, refetch } = useQuery({
    queryKey: [...USAGE_KEY, workspaceId],
    queryFn: ({ signal }) => api('getUsage', { workspaceId }, { signal }),
    refetchInterval: ({ state }) =>
      state.data ? Math.max(MIN_REFRESH_MS, Date.parse(state.data.resetTime) - Date.now()) : false,
    meta: { failure: 'Failed to load upload limits' },
  });

  useEffect(() => {
    let seen = activityOf(tracker);
    return tracker.known.subscribe(() => {
      const activity = activityOf(tracker);
      if (activity !== seen) void refetch();
      seen = activity;
    });
  }, [tracker, refetch]);

  const state = useMemo(
    () => ({ usage: data, limits: data?.limits ?? FALLBACK_LIMITS.free, isLoading, isOwners }),
    [data, isLoading, isOwners],
  );
  return <UsageContext value={state}>{children}</UsageContext>;
}
