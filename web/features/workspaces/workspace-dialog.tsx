import { type ReactNode, useState } from 'react';
import { DEFAULT_WORKSPACE, type Workspace, WorkspaceName } from '#core/records/workspace.ts';
import { isRefusal } from '#web/shared/api/client.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { CheckField } from '#web/shared/ui/check-field.tsx';
import { Dialog, DialogActions, DialogForm } from '#web/shared/ui/dialog.tsx';
import { TextField } from '#web/shared/ui/fields.tsx';
import { ColorField } from './colors.tsx';
import { useCreateWorkspace, useUpdateWorkspace, type WorkspaceDraft } from './mutations.ts';

interface NameProblem {
  title?: string;
  message: string;
}

const BLANK: WorkspaceDraft = { ...DEFAULT_WORKSPACE, name: '', free_space_on_completion: false };

function problemWith(name: string): NameProblem | undefined {
  const message = WorkspaceName.safeParse(name).error?.issues[0]?.message;
  if (message === undefined) return undefined;
  return name.trim() === '' ? { message } : { title: 'Invalid name', message };
}

interface WorkspaceDialogProps {
  /** The workspace to change. Without one, a new one is made. */
  workspace?: Workspace;
  onClose: () => void;
}

export function WorkspaceDialog({ workspace, onClose }: WorkspaceDialogProps): ReactNode {
  const create = useCreateWorkspace();
  const update = useUpdateWorkspace(workspace?.id ?? '');
  const save = workspace ? update : create;
  const [draft, setDraft] = useState(workspace ?? BLANK);
  const [problem, setProblem] = useState<NameProblem>();

  function change(part: Partial<WorkspaceDraft>): void {
    setDraft({ ...draft, ...part });
    setProblem(undefined);
  }

  function onError(error: Error): void {
    if (!isRefusal(error, 'DUPLICATE_NAME')) return;
    setProblem({ title: 'Duplicate name', message: messageOf(error) });
  }

  function submit(): void {
    // In a rename, an empty name is ignored.
    const name = draft.name.trim() || (workspace?.name ?? '');
    const { color, free_space_on_completion } = draft;
    const isUnchanged =
      name === workspace?.name &&
      color === workspace.color &&
      free_space_on_completion === workspace.free_space_on_completion;
    const invalid = problemWith(name);

    if (isUnchanged) onClose();
    else if (invalid) setProblem(invalid);
    else save.mutate({ name, color, free_space_on_completion }, { onSuccess: onClose, onError });
  }

  return (
    <Dialog
      narrow
      title={workspace ? 'Workspace settings' : 'New workspace'}
      description="A workspace has its own files, folders, tags, vocabulary and known voices."
      onClose={onClose}
    >
      <DialogForm onSubmit={submit}>
        <TextField
          label="Name"
          dir="auto"
          autoComplete="off"
          aria-invalid={problem !== undefined}
          value={draft.name}
          onChange={({ target }) => change({ name: target.value })}
        />
        {problem && (
          <Callout tone="danger" title={problem.title}>
            {problem.message}
          </Callout>
        )}
        <ColorField value={draft.color} onChange={(color) => change({ color })} />
        {workspace && (
          <CheckField
            label="Free up space on completion"
            hint="Once a new file is transcribed, its original is removed. The transcript stays, with a small audio copy that uses none of your storage."
            checked={draft.free_space_on_completion}
            onChange={(checked) => change({ free_space_on_completion: checked })}
          />
        )}
        <DialogActions>
          <Button type="submit" variant="primary" busy={save.isPending}>
            {workspace ? 'Save' : 'Create'}
          </Button>
        </DialogActions>
      </DialogForm>
    </Dialog>
  );
}
