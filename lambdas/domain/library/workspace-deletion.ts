// A deletion marks its workspace and then looks at the files. Whoever brings a file in writes it
// and then looks for the mark. So at least one of the two sees the other.
import { ApiError } from '#core/api/errors.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { JobRef } from '../../store/jobs.ts';
import { changeWorkspaces } from '../../store/workspaces.ts';
import { isOpen, pickWorkspace } from './workspaces.ts';

export async function markForDeletion(
  runtime: Runtime,
  job: JobRef,
  workspaceId: string,
): Promise<void> {
  await changeWorkspaces(runtime, job.user_id, (all) => {
    if (all.some(({ deletion_job }) => deletion_job === job.id)) return all;
    const doomed = pickWorkspace(all, workspaceId);
    if (all.filter(isOpen).length === 1) {
      throw new ApiError('LAST_WORKSPACE', 'You must keep at least one workspace');
    }
    return all.map((each) => (each === doomed ? { ...each, deletion_job: job.id } : each));
  });
}

export async function unmark(runtime: Runtime, job: JobRef): Promise<void> {
  await changeWorkspaces(runtime, job.user_id, (all) =>
    all.map((each) => (each.deletion_job === job.id ? { ...each, deletion_job: null } : each)),
  );
}
