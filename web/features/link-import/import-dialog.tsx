import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Place } from '#web/product/uploads/option-fields.tsx';
import { api } from '#web/shared/api/client.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { Dialog, DialogActions, DialogForm } from '#web/shared/ui/dialog.tsx';
import { TextField } from '#web/shared/ui/fields.tsx';
import { ImportChoices } from './import-choices.tsx';

/** People leave the scheme out, and podcast apps copy a feed's address with one of their own. */
function asWebAddress(typed: string): string {
  const text = typed.trim().replace(/^(feed|itpc|pcast|podcast):(\/\/)?/i, '');
  return /^[\w-]+(\.[\w-]+)+(:\d+)?(\/|$)/.test(text) ? `https://${text}` : text;
}

export function ImportDialog({ place, onClose }: { place: Place; onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const url = asWebAddress(typed);
  const preview = useMutation({ mutationFn: () => api('previewLink', { url }) });

  return (
    <Dialog
      title="Import from a link"
      description="A media file, a Dropbox or Google Drive link, or a podcast's feed."
      onClose={onClose}
    >
      <DialogForm onSubmit={preview.mutate}>
        <TextField
          label="Link"
          type="url"
          placeholder="https://"
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            preview.reset();
          }}
        />
        {preview.error && <Callout tone="danger">{messageOf(preview.error)}</Callout>}
        {!preview.data && (
          <DialogActions>
            <Button type="submit" variant="primary" busy={preview.isPending}>
              Continue
            </Button>
          </DialogActions>
        )}
      </DialogForm>
      {preview.data && (
        <ImportChoices url={url} preview={preview.data} place={place} onStarted={onClose} />
      )}
    </Dialog>
  );
}
