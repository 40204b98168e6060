import type { ReactNode } from 'react';
import { PASSWORD_LINK_HOURS } from '#core/api/endpoints/admission.ts';
import { useChange } from '#web/shared/api/use-change.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Named } from '#web/shared/ui/confirm-dialog.tsx';
import { Copyable } from '#web/shared/ui/copyable.tsx';
import { Dialog } from '#web/shared/ui/dialog.tsx';

export function PasswordLink({ userId, email }: { userId: string; email: string }): ReactNode {
  const link = useChange('createPasswordLink', { outdates: [], failure: 'Failed to make a link' });
  const description = (
    <>
      Give this to <Named>{email}</Named> alone. It works once, within {PASSWORD_LINK_HOURS} hours,
      and their password stays as it is until then.
    </>
  );
  return (
    <>
      <Button size="small" busy={link.isPending} onClick={() => link.mutate({ userId })}>
        Reset password
      </Button>
      {link.data && (
        <Dialog title="A link for a new password" description={description} onClose={link.reset}>
          <Copyable label="Link">{link.data.url}</Copyable>
        </Dialog>
      )}
    </>
  );
}
