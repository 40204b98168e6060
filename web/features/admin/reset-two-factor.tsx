import { type ReactNode, useState } from 'react';
import { Button } from '#web/shared/ui/button.tsx';
import { ConfirmDialog, Named } from '#web/shared/ui/confirm-dialog.tsx';
import { useAdminChange } from './queries.ts';

export function ResetTwoFactor({ userId, email }: { userId: string; email: string }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const reset = useAdminChange('resetTwoFactor', {
    success: 'Two-factor sign-in is off',
    failure: 'Failed to reset two-factor sign-in',
  });
  return (
    <>
      <Button size="small" busy={reset.isPending} onClick={() => setAsking(true)}>
        Reset two-factor
      </Button>
      {isAsking && (
        <ConfirmDialog
          title="Turn off their two-factor sign-in?"
          action="Turn off"
          onConfirm={() => reset.mutate({ userId })}
          onClose={() => setAsking(false)}
        >
          The password of <Named>{email}</Named> will then be enough to sign in. Make sure first
          that it is really they who ask: anyone can write under any address.
        </ConfirmDialog>
      )}
    </>
  );
}
