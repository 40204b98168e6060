import { useEffect, useSyncExternalStore } from 'react';
import type { Workspace } from '#core/records/workspace.ts';
import { deviceStorage } from '#web/shared/lib/browser-storage.ts';
import { createStore } from '#web/shared/lib/store.ts';
import { useWorkspaces } from './use-workspaces.ts';

const STORAGE_KEY = 'currentWorkspaceId';

/** Storage is read once, so that two tabs can each stay in a workspace of their own. */
const chosenId = createStore(deviceStorage.get(STORAGE_KEY));

export const switchWorkspace: (id: string) => void = chosenId.set;

interface CurrentWorkspace {
  data: Workspace | undefined;
  error: Error | null;
  refetch: () => unknown;
}

/** The workspace last used in this browser, or else the oldest. */
export function useCurrentWorkspace(): CurrentWorkspace {
  const { data: workspaces, error, refetch } = useWorkspaces();
  const chosen = useSyncExternalStore(chosenId.subscribe, chosenId.get);
  const current = workspaces?.find(({ id }) => id === chosen) ?? workspaces?.[0];

  const id = current?.id;
  useEffect(() => {
    if (id) deviceStorage.set(STORAGE_KEY, id);
  }, [id]);

  return { data: current, error, refetch };
}
