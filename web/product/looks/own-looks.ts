import { useQuery } from '@tanstack/react-query';
import { BUILT_IN_LOOKS } from '#core/looks/built-in-looks.ts';
import type { Look } from '#core/looks/look.ts';
import { api } from '#web/shared/api/client.ts';

export const looksKey = (workspaceId: string): string[] => ['looks', workspaceId];

/** Ours, and then the workspace's own. */
export function useLooks(workspaceId: string): { all: Look[]; own: Look[] } {
  const { data: own = [] } = useQuery({
    queryKey: looksKey(workspaceId),
    queryFn: async ({ signal }) => (await api('listLooks', { id: workspaceId }, { signal })).looks,
  });
  return { all: [...Object.values(BUILT_IN_LOOKS), ...own], own };
}
