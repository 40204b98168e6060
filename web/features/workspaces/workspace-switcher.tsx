import {
  AudioLines,
  ChevronsUpDown,
  LogOut,
  Plus,
  Settings,
  Trash2,
  Users,
  VenetianMask,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { canEdit } from '#core/records/roles.ts';
import type { Workspace } from '#core/records/workspace.ts';
import { useWorkspaces, WORKSPACES_KEY } from '#web/product/workspaces/use-workspaces.ts';
import { useChange } from '#web/shared/api/use-change.ts';
import { ConfirmDialog, Named } from '#web/shared/ui/confirm-dialog.tsx';
import { Menu, MenuChoice, MenuItem, MenuSeparator } from '#web/shared/ui/menu.tsx';
import { ColorDot } from './colors.tsx';
import { DeleteWorkspaceDialog } from './delete-workspace-dialog.tsx';
import { KnownVoicesDialog } from './known-voices-dialog.tsx';
import { MembersDialog } from './members/members-dialog.tsx';
import { explainLastWorkspace, useOpenWorkspace } from './mutations.ts';
import { PseudonymsDialog } from './pseudonyms-dialog.tsx';
import { WorkspaceDialog } from './workspace-dialog.tsx';

/** A dialog keeps the workspace that it was opened for, even if the current one changes. */
type OpenDialog =
  | { is: 'new' }
  | {
      is: 'members' | 'settings' | 'voices' | 'pseudonyms' | 'delete' | 'leave';
      workspace: Workspace;
    };

function Label({ workspace: { color, name, role } }: { workspace: Workspace }): ReactNode {
  return (
    <>
      <ColorDot color={color} />
      <bdi className="max-w-56 truncate">{name}</bdi>
      {role !== 'owner' && <span className="text-xs font-normal text-muted">{role}</span>}
    </>
  );
}

export function WorkspaceSwitcher({ workspace }: { workspace: Workspace }): ReactNode {
  const { data: workspaces = [] } = useWorkspaces();
  const openWorkspace = useOpenWorkspace();
  const [dialog, setDialog] = useState<OpenDialog>();
  const close = (): void => setDialog(undefined);

  const isOwner = workspace.role === 'owner';
  const leave = useChange('leaveWorkspace', {
    outdates: [WORKSPACES_KEY],
    failure: 'Failed to leave the workspace',
  });

  function askToDelete(): void {
    if (workspaces.filter(({ role }) => role === 'owner').length > 1)
      setDialog({ is: 'delete', workspace });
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
        <MenuItem onSelect={() => setDialog({ is: 'members', workspace })}>
          <Users className="text-muted" />
          Members
        </MenuItem>
        {isOwner && (
          <MenuItem onSelect={() => setDialog({ is: 'settings', workspace })}>
            <Settings className="text-muted" />
            Rename and settings
          </MenuItem>
        )}
        {canEdit(workspace.role) && (
          <>
            <MenuItem onSelect={() => setDialog({ is: 'voices', workspace })}>
              <AudioLines className="text-muted" />
              Known voices
            </MenuItem>
            <MenuItem onSelect={() => setDialog({ is: 'pseudonyms', workspace })}>
              <VenetianMask className="text-muted" />
              Pseudonyms
            </MenuItem>
          </>
        )}
        {isOwner ? (
          <MenuItem destructive onSelect={askToDelete}>
            <Trash2 />
            Delete workspace
          </MenuItem>
        ) : (
          <MenuItem destructive onSelect={() => setDialog({ is: 'leave', workspace })}>
            <LogOut />
            Leave workspace
          </MenuItem>
        )}
      </Menu>
      {dialog?.is === 'new' && <WorkspaceDialog onClose={close} />}
      {dialog?.is === 'settings' && (
        <WorkspaceDialog workspace={dialog.workspace} onClose={close} />
      )}
      {dialog?.is === 'voices' && (
        <KnownVoicesDialog workspaceId={dialog.workspace.id} onClose={close} />
      )}
      {dialog?.is === 'members' && <MembersDialog workspace={dialog.workspace} onClose={close} />}
      {dialog?.is === 'pseudonyms' && (
        <PseudonymsDialog workspaceId={dialog.workspace.id} onClose={close} />
      )}
      {dialog?.is === 'leave' && (
        <ConfirmDialog
          title="Leave this workspace?"
          action="Leave"
          onConfirm={() => leave.mutate({ id: dialog.workspace.id })}
          onClose={close}
        >
          What you have added to <Named>{dialog.workspace.name}</Named> stays there, and the share
          links that you made stop working.
        </ConfirmDialog>
      )}
      {dialog?.is === 'delete' && (
        <DeleteWorkspaceDialog workspace={dialog.workspace} onClose={close} />
      )}
    </>
  );
}
