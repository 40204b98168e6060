import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Delivery, LOGGED_DELIVERIES, type Webhook } from '#core/records/webhook.ts';
import { WEBHOOKS_KEY } from '#web/product/webhooks/use-webhooks.ts';
import { api } from '#web/shared/api/client.ts';
import { factLine, formatMoment, formatNumber } from '#web/shared/lib/format.ts';
import { Badge } from '#web/shared/ui/badge.tsx';
import { Named } from '#web/shared/ui/confirm-dialog.tsx';
import { Dialog } from '#web/shared/ui/dialog.tsx';
import { Loaded } from '#web/shared/ui/loaded.tsx';

/** Retries come in while the log is open. */
const POLL_MS = 3000;

export function DeliveryBadge({ of: { error } }: { of: Delivery }): ReactNode {
  return error === null ? (
    <Badge tone="success">Delivered</Badge>
  ) : (
    <Badge tone="danger">Failed</Badge>
  );
}

function DeliveryRow({ delivery }: { delivery: Delivery }): ReactNode {
  const { type, message_id, status, error, duration_ms, created_at } = delivery;
  return (
    <li className="flex flex-col gap-1 py-3 wrap-anywhere">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <span className="font-medium">{type}</span>
        <DeliveryBadge of={delivery} />
        <span className="text-xs text-muted tabular-nums max-sm:w-full sm:ms-auto">
          {factLine(
            formatMoment(created_at),
            status !== null && `HTTP ${status}`,
            `${formatNumber(duration_ms)} ms`,
          )}
        </span>
      </div>
      {error && <p className="text-danger-ink">{error}</p>}
      <code className="text-xs text-muted">{message_id}</code>
    </li>
  );
}

export function DeliveryLog(props: { webhook: Webhook; onClose: () => void }): ReactNode {
  const { id, name } = props.webhook;
  const log = useQuery({
    queryKey: [...WEBHOOKS_KEY, id, 'deliveries'],
    queryFn: ({ signal }) => api('listDeliveries', { id }, { signal }),
    refetchInterval: POLL_MS,
  });

  const description = (
    <>
      The last {LOGGED_DELIVERIES} attempts to send to <Named>{name}</Named>.
    </>
  );
  return (
    <Dialog title="Delivery log" description={description} onClose={props.onClose}>
      <Loaded query={log} what="The log">
        {({ deliveries }) =>
          deliveries.length === 0 ? (
            <p className="rounded-lg bg-canvas p-6 text-center text-muted">Nothing was sent yet.</p>
          ) : (
            <ul aria-label="Attempts" className="-mb-2 divide-y border-t">
              {deliveries.map((delivery) => (
                <DeliveryRow key={delivery.id} delivery={delivery} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Dialog>
  );
}
