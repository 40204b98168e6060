import { AudioLines, ChevronsUpDown, Plus, Settings, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Workspace } from '#core/records/workspace.ts';
import { useWorkspaces } from '#web/product/workspaces/use-workspaces.ts';
import { Menu, MenuChoice, MenuItem, MenuSeparator } from '#web/shared/ui/menu.tsx';
import { ColorDot } from './colors.tsx';
import { DeleteWorkspaceDialog } from './delete-workspace-dialog.tsx';
import { KnownVoicesDialog } from './known-voices-dialog.tsx';
import { explainLastWorkspace, useOpenWorkspace } from './mutations.ts';
import { WorkspaceDialog } from './workspace-dialog.tsx';

/** A dialog keeps the workspace that it was opened for, even if the current one changes. */
type OpenDialog = { is: 'new' } | { is: 'settings' | 'voices' | 'delete'; workspace: Workspace };

function Label({ workspace: { color, name } }: { workspace: Workspace }): ReactNode {
  return (
    <>
      <ColorDot color={color} />
      <bdi className="max-w-56 truncate">{name}</bdi>
    </>
  );
}

export function WorkspaceSwitcher({ workspace }: { workspace: Workspace }): ReactNode {
  const { data: workspaces = [] } = useWorkspaces();
  const openWorkspace = useOpenWorkspace();
  const [dialog, setDialog] = useState<OpenDialog>();
  const close = (): void => setDialog(undefined);

  function askToDelete(): void {
    if (workspaces.length > 1) setDialog({ is: 'delete', workspace });
    else explainLastWorkspace();
  }

  const trigger = (
    <button
      type="button"
      aria-label={`Workspace: ${workspace.name}`}
      className="flex h-10 w-full min-w-0 items-center gap-2.5 rounded-lg border bg-surface px-3 font-semibold shadow-card transition-colors hover:bg-sunken"
    >
      <Label workspace={workspace} />
      <ChevronsUpDown className="ms-auto text-muted" />
    </button>
  );
  return (
    <>
      <Menu trigger={trigger} align="start">
        <MenuChoice
          options={workspaces.map((each) => ({
            value: each.id,
            label: <Label workspace={each} />,
          }))}
          value={workspace.id}
          onChange={openWorkspace}
        />
        <MenuSeparator />
        <MenuItem onSelect={() => setDialog({ is: 'new' })}>
          <Plus className="text-muted" />
          New workspace
        </MenuItem>
        <MenuItem onSelect={() => setDialog({ is: 'settings', workspace })}>
          <Settings className="text-muted" />
          Rename and settings
        </MenuItem>
        <MenuItem onSelect={() => setDialog({ is: 'voices', workspace })}>
          <AudioLines className="text-muted" />
          Known voices
        </MenuItem>
        <MenuItem destructive onSelect={askToDelete}>
          <Trash2 />
          Delete workspace
        </MenuItem>
      </Menu>
      {dialog?.is === 'new' && <WorkspaceDialog onClose={close} />}
      {dialog?.is === 'settings' && (
        <WorkspaceDialog workspace={dialog.workspace} onClose={close} />
      )}
      {dialog?.is === 'voices' && (
        <KnownVoicesDialog workspaceId={dialog.workspace.id} onClose={close} />
      )}
      {dialog?.is === 'delete' && (
        <DeleteWorkspaceDialog workspace={dialog.workspace} onClose={close} />
      )}
    </>
  );
}
