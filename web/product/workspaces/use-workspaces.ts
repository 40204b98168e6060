import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Workspace } from '#core/records/workspace.ts';
import { api } from '#web/shared/api/client.ts';

export const WORKSPACES_KEY = ['workspaces'];
const FRESH_FOR_MS = 10_000;

/** The user's workspaces, oldest first. */
export function useWorkspaces(): UseQueryResult<Workspace[]> {
  return useQuery({
    queryKey: WORKSPACES_KEY,
    queryFn: async ({ signal }) => (await api('listWorkspaces', {}, { signal })).workspaces,
    staleTime: FRESH_FOR_MS,
    meta: { failure: 'Failed to load workspaces', refreshFailure: 'Failed to refresh workspaces' },
  });
}
