import { type ReactNode, useState } from 'react';
import type { WebhookKind } from '#core/records/webhook.ts';
import { useWebhooks } from '#web/product/webhooks/use-webhooks.ts';
import { Loaded } from '#web/shared/ui/loaded.tsx';
import { Section } from '#web/shared/ui/section.tsx';
import { Rows } from '../rows.tsx';
import { NewWebhookDialog } from './webhook-dialogs.tsx';
import { WebhookRow } from './webhook-row.tsx';
import { WORDING } from './wording.ts';

export function WebhooksSection({ kind }: { kind: WebhookKind }): ReactNode {
  const { title, description, whenEmpty, noun } = WORDING[kind];
  const [isAdding, setAdding] = useState(false);
  return (
    <Section title={title} description={description}>
      <Loaded query={useWebhooks()} what={`Your ${noun}s`}>
        {(webhooks) => (
          <Rows whenEmpty={whenEmpty} addLabel={`Add a ${noun}`} onAdd={() => setAdding(true)}>
            {webhooks
              .filter((webhook) => webhook.kind === kind)
              .map((webhook) => (
                <WebhookRow key={webhook.id} webhook={webhook} />
              ))}
          </Rows>
        )}
      </Loaded>
      {isAdding && <NewWebhookDialog kind={kind} onClose={() => setAdding(false)} />}
    </Section>
  );
}
