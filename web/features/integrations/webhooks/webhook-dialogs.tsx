import { type ReactNode, useState } from 'react';
import { type Webhook, WebhookEvent, type WebhookKind } from '#core/records/webhook.ts';
import { WEBHOOKS_KEY } from '#web/product/webhooks/use-webhooks.ts';
import { useChange } from '#web/shared/api/use-change.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { CheckField } from '#web/shared/ui/check-field.tsx';
import { Dialog, DialogActions, DialogForm } from '#web/shared/ui/dialog.tsx';
import { TextField } from '#web/shared/ui/fields.tsx';
import { SecretDialog } from './secret-dialog.tsx';
import { EVENT_LABELS, WORDING } from './wording.ts';

type Fields = Pick<Webhook, 'name' | 'url' | 'events'>;

interface FormDialogProps {
  title: string;
  kind: WebhookKind;
  initial: Fields;
  state: { isPending: boolean; error: Error | null };
  onSubmit: (fields: Fields) => void;
  onClose: () => void;
}

function FormDialog(props: FormDialogProps): ReactNode {
  const { title, kind, initial, state, onSubmit, onClose } = props;
  const { description, addressLabel, addressHint, placeholder } = WORDING[kind];
  const [name, setName] = useState(initial.name);
  const [url, setUrl] = useState(initial.url);
  const [events, setEvents] = useState(initial.events);

  function toggle(event: WebhookEvent, isOn: boolean): void {
    setEvents(isOn ? [...events, event] : events.filter((other) => other !== event));
  }

  return (
    <Dialog title={title} description={description} onClose={onClose}>
      <DialogForm onSubmit={() => onSubmit({ name, url, events })}>
        <TextField label="Name" value={name} onChange={({ target }) => setName(target.value)} />
        <TextField
          label={addressLabel}
          hint={addressHint}
          type="url"
          placeholder={placeholder}
          value={url}
          onChange={({ target }) => setUrl(target.value)}
        />
        <fieldset className="flex flex-col gap-2">
          <legend className="mb-2 font-medium">Send a message when</legend>
          {WebhookEvent.options.map((event) => (
            <CheckField
              key={event}
              label={EVENT_LABELS[event]}
              checked={events.includes(event)}
              onChange={(isOn) => toggle(event, isOn)}
            />
          ))}
          <p className="text-xs leading-5 text-muted">With neither, only automations send to it.</p>
        </fieldset>
        {state.error && <Callout tone="danger">{messageOf(state.error)}</Callout>}
        <DialogActions>
          <Button type="submit" variant="primary" busy={state.isPending}>
            Save
          </Button>
        </DialogActions>
      </DialogForm>
    </Dialog>
  );
}

/** A new webhook goes on to show its secret, which the receiver needs next. */
export function NewWebhookDialog(props: { kind: WebhookKind; onClose: () => void }): ReactNode {
  const { kind, onClose } = props;
  const create = useChange('createWebhook', { outdates: [WEBHOOKS_KEY] });
  const onSuccess = kind === 'slack' ? onClose : undefined;

  if (create.data?.kind === 'webhook')
    return <SecretDialog webhook={create.data} onClose={onClose} />;
  return (
    <FormDialog
      title={`Add a ${WORDING[kind].noun}`}
      kind={kind}
      initial={{ name: '', url: '', events: WebhookEvent.options }}
      state={create}
      onSubmit={(fields) => create.mutate({ kind, ...fields }, { onSuccess })}
      onClose={onClose}
    />
  );
}

export function EditWebhookDialog(props: { webhook: Webhook; onClose: () => void }): ReactNode {
  const { webhook, onClose } = props;
  const update = useChange('updateWebhook', { outdates: [WEBHOOKS_KEY] });

  function save({ url, ...fields }: Fields): void {
    // An address that is left alone isn't checked again, so a dead one can still be switched off.
    const changes = url === webhook.url ? fields : { ...fields, url };
    update.mutate({ id: webhook.id, ...changes }, { onSuccess: onClose });
  }

  return (
    <FormDialog
      title={`Edit the ${WORDING[webhook.kind].noun}`}
      kind={webhook.kind}
      initial={webhook}
      state={update}
      onSubmit={save}
      onClose={onClose}
    />
  );
}
