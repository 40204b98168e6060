import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import { toast } from 'sonner';
import { type Folder, FolderName } from '#core/records/folder.ts';
import { foldersKey } from '#web/product/folders/use-folders.ts';
import { useFollowJob } from '#web/product/jobs/followed-jobs.ts';
import { LISTS_KEY } from '#web/product/transcriptions/tracker-provider.tsx';
import { api } from '#web/shared/api/client.ts';
import { readAgain } from '#web/shared/api/read-again.ts';

/** Shows a change at once, and leaves the order to the server. */
function useChangeFolders(workspaceId: string): (change: (all: Folder[]) => Folder[]) => void {
  const queries = useQueryClient();
  const queryKey = foldersKey(workspaceId);
  return (change) => {
    queries.setQueryData<Folder[]>(queryKey, (known) => known && change(known));
    void queries.invalidateQueries({ queryKey });
  };
}

/** Given a name, renames the folder or, without `folderId`, creates one. */
export function useSaveFolder(
  workspaceId: string,
  folderId?: string,
): UseMutationResult<Folder, Error, string> {
  const changeFolders = useChangeFolders(workspaceId);
  return useMutation({
    mutationFn: async (name: string) => {
      const problem = FolderName.safeParse(name).error?.issues[0]?.message;
      if (problem) throw new Error(problem);
      return folderId === undefined
        ? api('createFolder', { id: workspaceId, name })
        : api('renameFolder', { id: workspaceId, folderId, name });
    },
    onSuccess: (saved) =>
      changeFolders((all) => [...new Map([...all, saved].map((each) => [each.id, each])).values()]),
  });
}

export function useDeleteFolder(folder: Folder): UseMutationResult<unknown, Error, void> {
  const queries = useQueryClient();
  const changeFolders = useChangeFolders(folder.workspace_id);
  const follow = useFollowJob();
  return useMutation({
    mutationFn: () => api('deleteFolder', { id: folder.workspace_id, folderId: folder.id }),
    onSuccess: ({ job }) => {
      changeFolders((all) => all.filter(({ id }) => id !== folder.id));
      void readAgain(queries, [LISTS_KEY]);
      // A large folder is still being emptied, so the lists are read again when that is done.
      follow(job);
      toast.success('Folder deleted', { description: 'Its files are now unorganised.' });
    },
    meta: { failure: 'Failed to delete the folder' },
  });
}
