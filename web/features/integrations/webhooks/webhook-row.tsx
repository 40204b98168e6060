import { Ellipsis, History, KeyRound, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import type { Delivery, ListedWebhook } from '#core/records/webhook.ts';
import { WEBHOOKS_KEY } from '#web/product/webhooks/use-webhooks.ts';
import { useChange } from '#web/shared/api/use-change.ts';
import { factLine } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { ConfirmDialog, Named } from '#web/shared/ui/confirm-dialog.tsx';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { Menu, MenuItem, MenuSeparator } from '#web/shared/ui/menu.tsx';
import { ActionRow } from '#web/shared/ui/section.tsx';
import { DeliveryBadge, DeliveryLog } from './delivery-log.tsx';
import { SecretDialog } from './secret-dialog.tsx';
import { EditWebhookDialog } from './webhook-dialogs.tsx';
import { describeEvents, WORDING } from './wording.ts';

function reportTest({ error }: Delivery): void {
  if (error === null) toast.success('The test was delivered');
  else toast.error('The test was not delivered', { description: error });
}

export function WebhookRow({ webhook }: { webhook: ListedWebhook }): ReactNode {
  const { id, kind, name, url, last_delivery } = webhook;
  const [open, setOpen] = useState<'log' | 'secret' | 'edit' | 'delete'>();
  const close = (): void => setOpen(undefined);
  const test = useChange('testWebhook', {
    outdates: [WEBHOOKS_KEY],
    failure: 'Failed to send the test',
  });
  const remove = useChange('deleteWebhook', {
    outdates: [WEBHOOKS_KEY],
    failure: 'Failed to delete it',
  });

  const title = (
    <>
      <bdi className="me-1">{name}</bdi> {last_delivery && <DeliveryBadge of={last_delivery} />}
    </>
  );
  const actions = (
    <>
      <Button
        size="small"
        busy={test.isPending}
        onClick={() => test.mutate({ id }, { onSuccess: reportTest })}
      >
        Send a test
      </Button>
      <Menu
        trigger={
          <IconButton
            label="More actions"
            icon={<Ellipsis />}
            className="-my-0.5"
            busy={remove.isPending}
          />
        }
      >
        <MenuItem onSelect={() => setOpen('log')}>
          <History className="text-muted" />
          Delivery log
        </MenuItem>
        {kind === 'webhook' && (
          <MenuItem onSelect={() => setOpen('secret')}>
            <KeyRound className="text-muted" />
            Signing secret
          </MenuItem>
        )}
        <MenuItem onSelect={() => setOpen('edit')}>
          <Pencil className="text-muted" />
          Edit
        </MenuItem>
        <MenuSeparator />
        <MenuItem destructive onSelect={() => setOpen('delete')}>
          <Trash2 />
          Delete
        </MenuItem>
      </Menu>
    </>
  );
  return (
    <li>
      <ActionRow title={title} action={actions}>
        {factLine(new URL(url).host, describeEvents(webhook))}
        <span className="block text-danger-ink">{last_delivery?.error}</span>
      </ActionRow>
      {open === 'log' && <DeliveryLog webhook={webhook} onClose={close} />}
      {open === 'secret' && <SecretDialog webhook={webhook} onClose={close} />}
      {open === 'edit' && <EditWebhookDialog webhook={webhook} onClose={close} />}
      {open === 'delete' && (
        <ConfirmDialog
          title={`Delete this ${WORDING[kind].noun}?`}
          action="Delete"
          onConfirm={() => remove.mutate({ id })}
          onClose={close}
        >
          Nothing more is sent to <Named>{name}</Named>. An automation that sends to it will fail at
          that step.
        </ConfirmDialog>
      )}
    </li>
  );
}
