import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Output } from '#core/api/contract.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { formatDate } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { Copyable } from '#web/shared/ui/copyable.tsx';
import { TextField } from '#web/shared/ui/fields.tsx';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { Loaded } from '#web/shared/ui/loaded.tsx';
import { useAdminChange, useAdminQuery } from './queries.ts';

function OpenInvitation({ email, token, url, expires_at }: Output<'inviteToSite'>): ReactNode {
  const revoke = useAdminChange('revokeSiteInvitation', {
    success: 'Invitation taken back',
    failure: 'Failed to take the invitation back',
  });
  return (
    <div className="flex items-end gap-1 wrap-anywhere *:first:flex-1">
      <Copyable label={`For ${email}, until ${formatDate(expires_at)}`}>{url}</Copyable>
      <IconButton
        label={`Take back the invitation to ${email}`}
        icon={<X />}
        busy={revoke.isPending}
        onClick={() => revoke.mutate({ token })}
      />
    </div>
  );
}

/** How people get into a private site. */
export function Invitations(): ReactNode {
  const [email, setEmail] = useState('');
  const open = useAdminQuery('listSiteInvitations', {});
  const invite = useAdminChange('inviteToSite', { success: 'Copy the link, and pass it on' });

  return (
    <section aria-label="Invitations" className="flex flex-col gap-4 card p-4 sm:p-5">
      <form
        noValidate
        className="flex items-end gap-3 *:first:flex-1"
        onSubmit={(event) => {
          event.preventDefault();
          if (!invite.isPending) invite.mutate({ email }, { onSuccess: () => setEmail('') });
        }}
      >
        <TextField
          label="Invite by e-mail address"
          type="email"
          autoComplete="off"
          value={email}
          onChange={({ target }) => setEmail(target.value)}
        />
        <Button type="submit" variant="primary" className="h-10" busy={invite.isPending}>
          Make a link
        </Button>
      </form>
      {invite.error && <Callout tone="danger">{messageOf(invite.error)}</Callout>}
      <Loaded query={open} what="The invitations">
        {({ invitations }) =>
          invitations.toReversed().map((each) => <OpenInvitation key={each.token} {...each} />)
        }
      </Loaded>
    </section>
  );
}
