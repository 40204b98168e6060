import { type ReactNode, useState } from 'react';
import type { Webhook } from '#core/records/webhook.ts';
import { WEBHOOKS_KEY } from '#web/product/webhooks/use-webhooks.ts';
import { useChange } from '#web/shared/api/use-change.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { ConfirmDialog, Named } from '#web/shared/ui/confirm-dialog.tsx';
import { Dialog } from '#web/shared/ui/dialog.tsx';
import { Copyable } from '#web/shared/ui/copyable.tsx';

export function SecretDialog(props: { webhook: Webhook; onClose: () => void }): ReactNode {
  const { webhook, onClose } = props;
  const [isAsking, setAsking] = useState(false);
  const replace = useChange('updateWebhook', {
    outdates: [WEBHOOKS_KEY],
    failure: 'Failed to replace the secret',
  });
  const { id, name, secret } = replace.data ?? webhook;

  const description = (
    <>
      With this, any Standard Webhooks library can check that a message to <Named>{name}</Named>{' '}
      came from here.
    </>
  );
  return (
    <Dialog title="Signing secret" description={description} onClose={onClose}>
      <Copyable label="Secret">{secret}</Copyable>
      <div className="flex justify-end gap-2">
        <Button busy={replace.isPending} onClick={() => setAsking(true)}>
          Replace
        </Button>
        <Button variant="primary" autoFocus onClick={onClose}>
          Done
        </Button>
      </div>
      {isAsking && (
        <ConfirmDialog
          title="Replace the secret?"
          action="Replace"
          onConfirm={() => replace.mutate({ id, replace_secret: true })}
          onClose={() => setAsking(false)}
        >
          Messages are signed with the new one at once, and your receiver will refuse them until it
          has that.
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
