import { type ReactNode, useState } from 'react';
import { useChange } from '#web/shared/api/use-change.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { Dialog, DialogActions, DialogForm } from '#web/shared/ui/dialog.tsx';
import { TextField } from '#web/shared/ui/fields.tsx';
import { Copyable } from '#web/shared/ui/copyable.tsx';
import { API_KEYS_KEY } from './queries.ts';

export function NewKeyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [name, setName] = useState('');
  const create = useChange('createApiKey', { outdates: [API_KEYS_KEY] });

  if (create.data) {
    const { secret } = create.data;
    return (
      <Dialog
        title="Copy your key"
        description="It is shown only now. Keep it as you would a password."
        onClose={onClose}
      >
        <Copyable label="Key">{secret}</Copyable>
        <Copyable label="Try it">
          {`curl ${window.location.origin}/api/transcriptions \\\n  -H "Authorization: Bearer ${secret}"`}
        </Copyable>
        <Button variant="primary" className="self-end" autoFocus onClick={onClose}>
          Done
        </Button>
      </Dialog>
    );
  }
  return (
    <Dialog
      narrow
      title="Create an API key"
      description="Name it after what will use it, so that you know which to revoke."
      onClose={onClose}
    >
      <DialogForm onSubmit={() => create.mutate({ name })}>
        <TextField label="Name" value={name} onChange={({ target }) => setName(target.value)} />
        {create.error && <Callout tone="danger">{messageOf(create.error)}</Callout>}
        <DialogActions>
          <Button type="submit" variant="primary" busy={create.isPending}>
            Create key
          </Button>
        </DialogActions>
      </DialogForm>
    </Dialog>
  );
}
