import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { MemberRole } from '#core/records/roles.ts';
import { useProfile } from '#web/product/profile/use-profile.ts';
import { WORKSPACES_KEY } from '#web/product/workspaces/use-workspaces.ts';
import { loadSiteConfig } from '#web/shared/api/site-config.ts';
import { useChange } from '#web/shared/api/use-change.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { useSiteFact } from '#web/shared/site/site-state.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { DialogForm } from '#web/shared/ui/dialog.tsx';
import { SelectField, TextField } from '#web/shared/ui/fields.tsx';
import { ROLE_WORDING, RoleOptions } from './roles.tsx';

export function InviteForm({ workspaceId: id }: { workspaceId: string }): ReactNode {
  const [email, setEmail] = useState('');
  const [role, setRole] = useState<MemberRole>('editor');
  const invite = useChange('inviteMember', {
    outdates: [['members', id], WORKSPACES_KEY],
    onSuccess: () => setEmail(''),
  });
  const { data: config } = useQuery({ queryKey: ['site-config'], queryFn: loadSiteConfig });
  const { data: sent, error } = invite;
  const isAdmin = useProfile().profile.is_admin;
  const needsAccountFirst = useSiteFact('isPrivate') && !isAdmin;
  return (
    <DialogForm onSubmit={() => invite.isPending || invite.mutate({ id, email, role })}>
      <div className="grid grid-cols-[1fr_auto] items-end gap-3 sm:grid-cols-[1fr_8.5rem_auto] max-sm:*:first:col-span-2">
        <TextField
          label="E-mail address"
          type="email"
          autoComplete="off"
          value={email}
          onChange={({ target }) => setEmail(target.value)}
        />
        <SelectField
          label="Role"
          value={role}
          onChange={({ target }) => setRole(MemberRole.parse(target.value))}
        >
          <RoleOptions />
        </SelectField>
        <Button type="submit" variant="primary" className="h-10" busy={invite.isPending}>
          Invite
        </Button>
      </div>
      <p className="-mt-3 text-xs text-muted">
        They can {ROLE_WORDING[role].may}.
        {needsAccountFirst && ' If they have no account here, an admin has to invite them too.'}
      </p>
      {error && <Callout tone="danger">{messageOf(error)}</Callout>}
      {sent && (
        <Callout tone="success">
          {sent.is_mailed && !config?.mailNotice
            ? `An invitation is on its way to ${sent.email}.`
            : `No mail was sent. Copy the link below, and give it to ${sent.email}.`}
        </Callout>
      )}
    </DialogForm>
  );
}
