import { type ReactNode, useDeferredValue, useState } from 'react';
import { formatBytes } from '#core/files/sizes.ts';
import type { Account } from '#core/records/admin.ts';
import { describePlan } from '#web/product/profile/describe-plan.ts';
import { useProfile } from '#web/product/profile/use-profile.ts';
import { countOf, factLine, formatDate } from '#web/shared/lib/format.ts';
import { useSiteFact } from '#web/shared/site/site-state.ts';
import { Badge } from '#web/shared/ui/badge.tsx';
import { Button } from '#web/shared/ui/button.tsx';
import { TextField } from '#web/shared/ui/fields.tsx';
import { Loaded } from '#web/shared/ui/loaded.tsx';
import { ActionRow } from '#web/shared/ui/section.tsx';
import { GrantDialog, type Grantee } from './grant-dialog.tsx';
import { Invitations } from './invitations.tsx';
import { PasswordLink } from './password-link.tsx';
import { useAdminChange, useAdminQuery } from './queries.ts';
import { ResetTwoFactor } from './reset-two-factor.tsx';
import { RowList } from './row-list.tsx';

function AccountRow({
  account,
  onGrant,
}: {
  account: Account;
  onGrant: (to: Grantee) => void;
}): ReactNode {
  const { id: userId, email, disabled } = account;
  const isOwn = useProfile().profile.id === userId;
  const isPrivate = useSiteFact('isPrivate');
  const toggle = useAdminChange('setDisabled', {
    success: 'Account changed',
    failure: 'Failed to change the account',
  });

  const title = (
    <>
      {email} {disabled && <Badge tone="danger">Disabled</Badge>}
    </>
  );
  const actions = (
    <>
      {isPrivate && !isOwn && <PasswordLink userId={userId} email={email} />}
      {!isPrivate && !account.is_subscribed && (
        <Button
          size="small"
          onClick={() =>
            onGrant({ userId, email, plan: account.plan_type, planEnd: account.plan_end })
          }
        >
          Set plan
        </Button>
      )}
      {!isOwn && <ResetTwoFactor userId={userId} email={email} />}
      {!isOwn && (
        <Button
          size="small"
          busy={toggle.isPending}
          onClick={() => toggle.mutate({ userId, disabled: !disabled })}
        >
          {disabled ? 'Enable' : 'Disable'}
        </Button>
      )}
    </>
  );
  return (
    <li>
      <ActionRow title={title} action={actions}>
        {factLine(
          !isPrivate && describePlan(account),
          account.is_subscribed && 'pays through Stripe',
          countOf(account.total_transcriptions, 'transcription'),
          formatBytes(account.storage_used_bytes),
          `joined ${formatDate(account.created_at)}`,
        )}
      </ActionRow>
    </li>
  );
}

export function UsersTab(): ReactNode {
  const [search, setSearch] = useState('');
  /** The `after` of each page before this one, and of this one. */
  const [trail, setTrail] = useState<string[]>([]);
  const [grantee, setGrantee] = useState<Grantee>();
  const found = useAdminQuery('findAccounts', {
    search: useDeferredValue(search),
    after: trail.at(-1),
  });
  const isPrivate = useSiteFact('isPrivate');

  return (
    <>
      {isPrivate && <Invitations />}
      <div className="flex flex-col gap-5 card p-4 sm:p-5">
        <TextField
          label="Find by e-mail address"
          type="search"
          value={search}
          onChange={({ target }) => {
            setSearch(target.value);
            setTrail([]);
          }}
        />
        <Loaded query={found} what="The users">
          {({ users, next }) => (
            <>
              <RowList whenEmpty="No account has that in its address.">
                {users.map((account) => (
                  <AccountRow key={account.id} account={account} onGrant={setGrantee} />
                ))}
              </RowList>
              <div className="flex justify-end gap-2 empty:hidden">
                {trail.length > 0 && (
                  <Button onClick={() => setTrail(trail.slice(0, -1))}>Previous</Button>
                )}
                {next !== null && <Button onClick={() => setTrail([...trail, next])}>Next</Button>}
              </div>
            </>
          )}
        </Loaded>
        {grantee && <GrantDialog to={grantee} onClose={() => setGrantee(undefined)} />}
      </div>
    </>
  );
}
