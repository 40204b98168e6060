import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Folder } from '#core/records/folder.ts';
import { api } from '#web/shared/api/client.ts';

const FRESH_FOR_MS = 10_000;

export function foldersKey(workspaceId: string): string[] {
  return ['folders', workspaceId];
}

/** A workspace's folders, by name. */
export function useFolders(workspaceId: string): UseQueryResult<Folder[]> {
  return useQuery({
    queryKey: foldersKey(workspaceId),
    queryFn: async ({ signal }) =>
      (await api('listFolders', { id: workspaceId }, { signal })).folders,
    staleTime: FRESH_FOR_MS,
    meta: { failure: 'Failed to load folders' },
  });
}
