import { type ReactNode, useState } from 'react';
import type { Folder } from '#core/records/folder.ts';
import { useAutomations } from '#web/product/automations/use-automations.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { ConfirmDialog, Named } from '#web/shared/ui/confirm-dialog.tsx';
import { Dialog, DialogActions, DialogForm } from '#web/shared/ui/dialog.tsx';
import { TextField } from '#web/shared/ui/fields.tsx';
import { useDeleteFolder, useSaveFolder } from '../folder-mutations.ts';
import { useLibrary } from '../library-context.ts';

interface FolderDialogProps {
  folder: Folder;
  onClose: () => void;
}

/** Renames a folder or, given none, creates one. */
export function FolderNameDialog(props: { folder?: Folder; onClose: () => void }): ReactNode {
  const { folder, onClose } = props;
  const { workspace } = useLibrary();
  const save = useSaveFolder(workspace.id, folder?.id);
  const [name, setName] = useState(folder?.name ?? '');

  return (
    <Dialog
      narrow
      title={folder ? 'Rename folder' : 'New folder'}
      description="Drag files onto a folder, or choose Move in a file's menu."
      onClose={onClose}
    >
      <DialogForm onSubmit={() => save.mutate(name, { onSuccess: onClose })}>
        <TextField
          label="Name"
          dir="auto"
          autoComplete="off"
          aria-invalid={save.isError}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        {save.error && <Callout tone="danger">{messageOf(save.error)}</Callout>}
        <DialogActions>
          <Button type="submit" variant="primary" busy={save.isPending}>
            {folder ? 'Rename' : 'Create'}
          </Button>
        </DialogActions>
      </DialogForm>
    </Dialog>
  );
}

export function DeleteFolderDialog({ folder, onClose }: FolderDialogProps): ReactNode {
  const { mutate } = useDeleteFolder(folder);
  const { data: automations = [] } = useAutomations(useLibrary().workspace.id);
  const own = automations.filter(({ folder_id }) => folder_id === folder.id);
  return (
    <ConfirmDialog
      title="Delete this folder?"
      action="Delete folder"
      onConfirm={mutate}
      onClose={onClose}
    >
      <Named>{folder.name}</Named> will be removed. Its files are kept, and become unorganised.
      {own.length > 0 && (
        <>
          {' '}
          This pauses what runs on it: <Named>{own.map(({ name }) => name).join(', ')}</Named>.
        </>
      )}
    </ConfirmDialog>
  );
}
