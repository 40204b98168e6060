import { useQuery } from '@tanstack/react-query';
import { Copy, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Invitation, Member } from '#core/records/members.ts';
import { MemberRole } from '#core/records/roles.ts';
import type { Workspace } from '#core/records/workspace.ts';
import { WORKSPACES_KEY } from '#web/product/workspaces/use-workspaces.ts';
import { api } from '#web/shared/api/client.ts';
import { useChange } from '#web/shared/api/use-change.ts';
import { copyText } from '#web/shared/lib/clipboard.ts';
import { factLine, formatDate } from '#web/shared/lib/format.ts';
import { useSiteFact } from '#web/shared/site/site-state.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { ConfirmDialog, Named } from '#web/shared/ui/confirm-dialog.tsx';
import { Dialog } from '#web/shared/ui/dialog.tsx';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { Loaded } from '#web/shared/ui/loaded.tsx';
import { InviteForm } from './invite-form.tsx';
import { ROLE_WORDING, RoleOptions } from './roles.tsx';

interface RowProps {
  workspace: Workspace;
}

const outdatedBy = ({ id }: Workspace): string[][] => [['members', id], WORKSPACES_KEY];

function Who({ name, note }: { name: string; note: string }): ReactNode {
  return (
    <p className="min-w-0 flex-1 wrap-anywhere">
      <bdi className="font-medium">{name}</bdi>
      <span className="block text-xs text-muted">{note}</span>
    </p>
  );
}

function MemberRow({
  workspace,
  member: { id: userId, name, email, role },
}: RowProps & { member: Member }): ReactNode {
  const outdates = outdatedBy(workspace);
  const setRole = useChange('setMemberRole', { outdates, failure: 'Failed to change the role' });
  const remove = useChange('removeMember', { outdates, failure: 'Failed to remove the member' });
  const [isAsking, setAsking] = useState(false);
  const ref = { id: workspace.id, userId };
  return (
    <li className="flex items-center gap-1 py-2">
      <Who name={name} note={email} />
      {role === 'owner' || workspace.role !== 'owner' ? (
        <span className="text-muted capitalize">{role}</span>
      ) : (
        <>
          <select
            aria-label={`Role of ${email}`}
            className="h-9 rounded-lg border bg-surface px-2"
            value={setRole.isPending ? setRole.variables.role : role}
            onChange={({ target }) =>
              setRole.mutate({ ...ref, role: MemberRole.parse(target.value) })
            }
          >
            <RoleOptions />
          </select>
          <IconButton
            label={`Remove ${email}`}
            icon={<X />}
            busy={remove.isPending}
            onClick={() => setAsking(true)}
          />
        </>
      )}
      {isAsking && (
        <ConfirmDialog
          title="Remove this member?"
          action="Remove"
          onConfirm={() => remove.mutate(ref)}
          onClose={() => setAsking(false)}
        >
          <Named>{email}</Named> loses access at once, and the share links that they made stop
          working. Their uploads, edits and comments stay.
        </ConfirmDialog>
      )}
    </li>
  );
}

function InvitationRow({
  workspace,
  invitation: { token, email, role, expires_at },
}: RowProps & { invitation: Invitation }): ReactNode {
  const revoke = useChange('revokeInvitation', {
    outdates: outdatedBy(workspace),
    failure: 'Failed to take the invitation back',
  });
  return (
    <li className="flex items-center gap-1 py-2">
      <Who
        name={email}
        note={factLine(ROLE_WORDING[role].name, `Invited until ${formatDate(expires_at)}`)}
      />
      <Button
        size="small"
        icon={<Copy className="text-muted" />}
        onClick={() => void copyText(`${window.location.origin}/invitation/${token}`, 'Link')}
      >
        Copy link
      </Button>
      <IconButton
        label={`Take back the invitation to ${email}`}
        icon={<X />}
        busy={revoke.isPending}
        onClick={() => revoke.mutate({ id: workspace.id, token })}
      />
    </li>
  );
}

export function MembersDialog({
  workspace,
  onClose,
}: RowProps & { onClose: () => void }): ReactNode {
  const { id, name, role } = workspace;
  const query = useQuery({
    queryKey: ['members', id],
    queryFn: ({ signal }) => api('listMembers', { id }, { signal }),
  });
  const isPrivate = useSiteFact('isPrivate');
  const description = (
    <>
      Everything in <Named>{name}</Named> is shared with them.
      {!isPrivate && " Uploads count against its owner's plan."}
    </>
  );
  return (
    <Dialog title="Members" description={description} onClose={onClose}>
      {role === 'owner' && <InviteForm workspaceId={id} />}
      <Loaded query={query} what="The members">
        {({ members, invitations, max_members }) => (
          <div>
            <ul aria-label="People" className="divide-y border-t">
              {members.map((member) => (
                <MemberRow key={member.id} workspace={workspace} member={member} />
              ))}
              {invitations.map((each) => (
                <InvitationRow key={each.token} workspace={workspace} invitation={each} />
              ))}
            </ul>
            {role === 'owner' && !isPrivate && (
              <p className="mt-2 text-xs text-muted">
                {members.length - 1 + invitations.length} of your plan's {max_members} places are
                taken.
              </p>
            )}
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
