import { Copy, Ellipsis, History, Pause, Pencil, Play, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { toast } from 'sonner';
import type { Automation, FileEvent } from '#core/records/automation.ts';
import { useFolders } from '#web/product/folders/use-folders.ts';
import { Badge } from '#web/shared/ui/badge.tsx';
import { Button } from '#web/shared/ui/button.tsx';
import { ConfirmDialog, Named } from '#web/shared/ui/confirm-dialog.tsx';
import { Menu, MenuItem, MenuSeparator } from '#web/shared/ui/menu.tsx';
import { copyOf } from '../new-steps.ts';
import { useAutomationChange } from '../queries.ts';
import { StepChips } from './step-chips.tsx';

const EVENTS: Record<FileEvent, string> = {
  completed: 'is transcribed',
  reviewed: 'is marked as reviewed',
};

function When({ workspace_id, folder_id, triggers, deleted_folder }: Automation): ReactNode {
  const folder = useFolders(workspace_id).data?.find(({ id }) => id === folder_id);
  if (deleted_folder !== undefined) {
    return (
      <>
        Paused, because its folder <Named>{deleted_folder}</Named> was deleted
      </>
    );
  }
  if (triggers.length === 0) return 'Runs when you choose it, at upload or in a transcript';
  return (
    <>
      Runs when a file {folder && 'in '}
      {folder && <Named>{folder.name}</Named>} {triggers.map((event) => EVENTS[event]).join(' or ')}
    </>
  );
}

function RowMenu({ automation }: { automation: Automation }): ReactNode {
  const { id, name, enabled, triggers, steps } = automation;
  const navigate = useNavigate();
  const [isDeleting, setDeleting] = useState(false);
  const replace = useAutomationChange('replaceAutomation', 'Failed to change the automation');
  const create = useAutomationChange('createAutomation', 'Failed to copy the automation');
  const remove = useAutomationChange('deleteAutomation', 'Failed to delete the automation');

  function toggle(): void {
    // Without its folder it would take in the whole workspace, so where it runs is chosen first.
    if (automation.deleted_folder !== undefined) void navigate(`/automation-editor/${id}`);
    else replace.mutate({ ...automation, enabled: !enabled });
  }

  // The copy is paused, or every file would go through the same steps twice.
  function duplicate(): void {
    const copy = { name: `${name.slice(0, 73)} (copy)`, enabled: false, steps: steps.map(copyOf) };
    create.mutate(
      { ...automation, ...copy },
      { onSuccess: () => toast.success('Automation copied') },
    );
  }

  const trigger = (
    <Button variant="ghost" size="icon" aria-label={`Actions for ${name}`} className="relative">
      <Ellipsis />
    </Button>
  );
  return (
    <>
      <Menu trigger={trigger}>
        <MenuItem onSelect={() => void navigate(`/automation-editor/${id}`)}>
          <Pencil className="text-muted" />
          Edit
        </MenuItem>
        <MenuItem onSelect={() => void navigate(`/automation-history?automation=${id}`)}>
          <History className="text-muted" />
          History
        </MenuItem>
        {triggers.length > 0 && (
          <MenuItem onSelect={toggle}>
            {enabled ? <Pause className="text-muted" /> : <Play className="text-muted" />}
            {enabled ? 'Pause' : 'Resume'}
          </MenuItem>
        )}
        <MenuItem onSelect={duplicate}>
          <Copy className="text-muted" />
          Make a copy
        </MenuItem>
        <MenuSeparator />
        <MenuItem destructive onSelect={() => setDeleting(true)}>
          <Trash2 />
          Delete
        </MenuItem>
      </Menu>
      {isDeleting && (
        <ConfirmDialog
          title="Delete this automation?"
          action="Delete"
          onConfirm={() => remove.mutate({ id })}
          onClose={() => setDeleting(false)}
        >
          <Named>{name}</Named> will not start again. Its history, and what it has made, stay with
          your files.
        </ConfirmDialog>
      )}
    </>
  );
}

export function AutomationRow({ automation }: { automation: Automation }): ReactNode {
  const { id, name, description, enabled, triggers, steps } = automation;
  return (
    <li className="relative flex items-start gap-2 py-4 ps-4 pe-2 first:rounded-t-xl last:rounded-b-xl hover:bg-canvas">
      <div className="flex min-w-0 flex-1 flex-col gap-1 wrap-anywhere">
        <h3 className="flex flex-wrap items-center gap-x-2 font-semibold">
          <Link to={`/automation-editor/${id}`} className="rounded-sm after:absolute after:inset-0">
            <bdi>{name}</bdi>
          </Link>
          {triggers.length > 0 && (
            <Badge tone={enabled ? 'success' : 'neutral'}>{enabled ? 'On' : 'Paused'}</Badge>
          )}
        </h3>
        {description && <bdi className="self-start">{description}</bdi>}
        <p className="mb-1.5 text-muted">
          <When {...automation} />
        </p>
        <StepChips steps={steps} />
      </div>
      <RowMenu automation={automation} />
    </li>
  );
}
