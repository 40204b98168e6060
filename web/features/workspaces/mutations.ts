import { useMutation, type UseMutationResult, useQueryClient } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import type { Output } from '#core/api/contract.ts';
import type { Workspace } from '#core/records/workspace.ts';
import { useFollowJob } from '#web/product/jobs/followed-jobs.ts';
import { switchWorkspace } from '#web/product/workspaces/use-current-workspace.ts';
import { WORKSPACES_KEY } from '#web/product/workspaces/use-workspaces.ts';
import { api, isRefusal } from '#web/shared/api/client.ts';
import { toastError } from '#web/shared/lib/toast-error.ts';

export type WorkspaceDraft = Pick<Workspace, 'name' | 'color' | 'free_space_on_completion'>;
export type SaveWorkspace = UseMutationResult<Workspace, Error, WorkspaceDraft>;

function useChangeList(): (change: (workspaces: Workspace[]) => Workspace[]) => void {
  const queries = useQueryClient();
  return (change) => {
    queries.setQueryData<Workspace[]>(WORKSPACES_KEY, (known = []) => change(known));
    void queries.invalidateQueries({ queryKey: WORKSPACES_KEY });
  };
}

/** Folders and tags belong to a workspace, so the filters in the address are left behind. */
export function useOpenWorkspace(): (id: string) => void {
  const navigate = useNavigate();
  return (id) => {
    void navigate({ search: '' }, { replace: true });
    switchWorkspace(id);
  };
}

/** A duplicate name is shown beside its field instead. */
function toastUnlessDuplicate(whatFailed: string): (error: Error) => void {
  return (error) => {
    if (!isRefusal(error, 'DUPLICATE_NAME')) toastError(whatFailed, error);
  };
}

export function useCreateWorkspace(): SaveWorkspace {
  const changeList = useChangeList();
  const open = useOpenWorkspace();
  return useMutation({
    mutationFn: ({ name, color }: WorkspaceDraft) => api('createWorkspace', { name, color }),
    onSuccess: (created) => {
      changeList((all) => [...all.filter(({ id }) => id !== created.id), created]);
      open(created.id);
      toast.success('Workspace created', { description: created.name });
    },
    onError: toastUnlessDuplicate('Failed to create workspace'),
  });
}

export function useUpdateWorkspace(id: string): SaveWorkspace {
  const changeList = useChangeList();
  return useMutation({
    mutationFn: (draft: WorkspaceDraft) => api('updateWorkspace', { id, ...draft }),
    onSuccess: (updated) => {
      changeList((all) => all.map((each) => (each.id === id ? updated : each)));
      toast.success('Workspace updated', { description: updated.name });
    },
    onError: toastUnlessDuplicate('Failed to rename workspace'),
  });
}

export function explainLastWorkspace(): void {
  toast.error('Cannot Delete', { description: 'You must keep at least one workspace' });
}

function explainRefusal(error: Error): void {
  if (isRefusal(error, 'LAST_WORKSPACE')) {
    explainLastWorkspace();
  } else if (isRefusal(error, 'NON_FINAL_TRANSCRIPTIONS')) {
    toast.error('Cannot Delete Workspace', { description: error.message });
  } else {
    toastError('Failed to delete workspace', error);
  }
}

export function useDeleteWorkspace(
  workspaceId: string,
): UseMutationResult<Output<'deleteWorkspace'>, Error, void> {
  const changeList = useChangeList();
  const follow = useFollowJob();
  const navigate = useNavigate();
  return useMutation({
    mutationFn: () => api('deleteWorkspace', { workspaceId }),
    onSuccess: ({ job }) => {
      void navigate({ search: '' }, { replace: true });
      changeList((all) => all.filter(({ id }) => id !== workspaceId));
      follow(job);
    },
    onError: explainRefusal,
  });
}
