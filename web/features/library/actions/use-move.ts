import { useTracker } from '#web/product/transcriptions/tracker-provider.tsx';
import { api } from '#web/shared/api/client.ts';
import { useLibrary } from '../library-context.ts';
import { openFolderId } from '../view.ts';
import { useBulk } from './use-bulk.ts';

export interface Place {
  workspaceId: string;
  /** Null for no folder. */
  folderId: string | null;
}

/** Gives a function that moves files. `name` is what the toast calls the place. */
export function useMove(): (ids: string[], to: Place, name: string) => void {
  const runBulk = useBulk();
  const tracker = useTracker();
  const { workspace, view } = useLibrary();

  /** Where all of the files are now, if that is one place that is known. */
  function originOf([first = '', ...others]: string[]): Place | undefined {
    const workspaceId = workspace.id;
    if (view.folderId !== undefined) return { workspaceId, folderId: openFolderId(view) };
    const file = others.length === 0 ? tracker.known.get().get(first) : undefined;
    return file ? { workspaceId, folderId: file.folder_id } : undefined;
  }

  function move(ids: string[], to: Place, done: string, undo?: () => void): void {
    const failure = ids.length === 1 ? 'Failed to move file' : 'Failed to move files';
    void runBulk({
      ids,
      wording: { doing: 'Moving', done, success: 'Moved', failure },
      send: (transcriptionIds) => api('moveTranscriptions', { transcriptionIds, ...to }),
      undo,
    });
  }

  return (ids, to, name) => {
    const origin = originOf(ids);
    move(ids, to, `moved to “${name}”`, origin && (() => move(ids, origin, 'moved back')));
  };
}
