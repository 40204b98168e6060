import { type ReactNode, useState } from 'react';
import type { Workspace } from '#core/records/workspace.ts';
import { fold } from '#core/search/fold.ts';
import { useProfile } from '#web/product/profile/use-profile.ts';
import { Bookmarks } from '#web/product/uploads/bookmarks.ts';
import { useOverview } from '#web/product/workspaces/use-overview.ts';
import { countOf } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { Named } from '#web/shared/ui/confirm-dialog.tsx';
import { Dialog, DialogActions, DialogForm } from '#web/shared/ui/dialog.tsx';
import { TextField } from '#web/shared/ui/fields.tsx';
import { useDeleteWorkspace } from './mutations.ts';

interface DeleteWorkspaceProps {
  workspace: Workspace;
  onClose: () => void;
}

/** Unless the workspace is known to be empty, its name has to be typed. */
export function DeleteWorkspaceDialog({ workspace, onClose }: DeleteWorkspaceProps): ReactNode {
  const total = useOverview(workspace.id).data?.total;
  const deletion = useDeleteWorkspace(workspace.id);
  const [typed, setTyped] = useState('');
  const { id: userId } = useProfile().profile;
  const [waiting] = useState(() =>
    new Bookmarks(userId).all().filter(({ options }) => options.workspaceId === workspace.id),
  );
  const isSure = total === 0 || fold(typed.trim()) === fold(workspace.name);

  const description = (
    <>
      <Named>{workspace.name}</Named> will be removed
      {total !== 0 &&
        `, with ${total ? `its ${countOf(total, 'file')}` : 'all its files'} and every transcript`}
      .{workspace.is_shared && ' Its members lose it too.'} This can't be undone.
    </>
  );
  return (
    <Dialog narrow title="Delete this workspace?" description={description} onClose={onClose}>
      <DialogForm onSubmit={() => deletion.mutate(undefined, { onSettled: onClose })}>
        {waiting.length > 0 && (
          <Callout tone="warning">
            {countOf(waiting.length, 'file')} in this browser {waiting.length === 1 ? 'is' : 'are'}{' '}
            still to be uploaded to it, and won’t be if you delete it.
          </Callout>
        )}
        {total !== 0 && (
          <TextField
            label="Type its name to confirm"
            dir="auto"
            autoComplete="off"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
        <DialogActions>
          <Button type="submit" variant="danger" disabled={!isSure} busy={deletion.isPending}>
            Delete workspace
          </Button>
        </DialogActions>
      </DialogForm>
    </Dialog>
  );
}
