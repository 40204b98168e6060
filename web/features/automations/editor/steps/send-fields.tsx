import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useWebhooks } from '#web/product/webhooks/use-webhooks.ts';
import { Callout } from '#web/shared/ui/callout.tsx';
import { SelectField } from '#web/shared/ui/fields.tsx';
import type { StepProps } from './step-props.ts';

const INTEGRATIONS = (
  <Link to="/integrations" className="link">
    Integrations
  </Link>
);

const WHAT_IS_SENT = {
  webhook: 'It gets the files and answers of the steps above, in a signed message.',
  slack: 'The channel gets a link to the transcript, and the answers of the steps above.',
};

export function SendFields({ step, onChange }: StepProps<'send'>): ReactNode {
  const webhooks = useWebhooks().data;
  if (webhooks?.length === 0) {
    return (
      <Callout tone="info">
        First add a webhook or a Slack channel under {INTEGRATIONS}. Your changes here are kept
        meanwhile.
      </Callout>
    );
  }
  const chosen = webhooks?.find(({ id }) => id === step.webhook_id);
  return (
    <SelectField
      label="Send to"
      hint={chosen ? WHAT_IS_SENT[chosen.kind] : <>Add destinations under {INTEGRATIONS}.</>}
      value={chosen?.id ?? ''}
      onChange={({ target }) => onChange({ ...step, webhook_id: target.value })}
    >
      <option value="">Choose a destination</option>
      {webhooks?.map(({ id, name, kind }) => (
        <option key={id} value={id}>
          {kind === 'slack' ? `${name} (Slack)` : name}
        </option>
      ))}
    </SelectField>
  );
}
