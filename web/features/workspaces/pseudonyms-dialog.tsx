import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { type Pseudonym, Pseudonyms } from '#core/anonymise/pseudonyms.ts';
import type { Output } from '#core/api/contract.ts';
import { pseudonymsKey, usePseudonyms } from '#web/product/workspaces/pseudonyms.ts';
import { api } from '#web/shared/api/client.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { checked } from '#web/shared/lib/form-fields.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { Dialog, DialogActions, DialogForm } from '#web/shared/ui/dialog.tsx';
import { TextInput } from '#web/shared/ui/fields.tsx';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { Loaded } from '#web/shared/ui/loaded.tsx';

interface PseudonymsProps {
  workspaceId: string;
  onClose: () => void;
}

const EMPTY_ROW = { name: '', pseudonym: '' };

function PseudonymForm({
  workspaceId: id,
  stored,
  onClose,
}: PseudonymsProps & { stored: Output<'getPseudonyms'> }): ReactNode {
  const queries = useQueryClient();
  const [draft, setDraft] = useState<typeof stored>();
  const { pseudonyms, version } = draft ?? stored;
  const rows = pseudonyms.length > 0 ? pseudonyms : [EMPTY_ROW];
  const setRows = (changed: Pseudonym[]): void => setDraft({ pseudonyms: changed, version });
  const save = useMutation({
    async mutationFn() {
      const filled = rows.filter(({ name, pseudonym }) => (name + pseudonym).trim() !== '');
      return api('setPseudonyms', { id, version, pseudonyms: checked(filled, Pseudonyms) });
    },
    onSuccess(saved) {
      queries.setQueryData(pseudonymsKey(id), saved);
      toast.success('Pseudonyms saved');
      onClose();
    },
  });
  return (
    <DialogForm onSubmit={save.mutate}>
      <ul className="flex flex-col gap-2">
        {rows.map((row, index) => (
          <li key={index} className="grid grid-cols-[1fr_1fr_auto] items-center gap-2">
            <TextInput
              aria-label={`Name ${index + 1}`}
              placeholder="Name"
              dir="auto"
              autoFocus={row === EMPTY_ROW}
              value={row.name}
              onChange={({ target }) => setRows(rows.with(index, { ...row, name: target.value }))}
            />
            <TextInput
              aria-label={`Pseudonym ${index + 1}`}
              placeholder="Pseudonym"
              dir="auto"
              value={row.pseudonym}
              onChange={({ target }) =>
                setRows(rows.with(index, { ...row, pseudonym: target.value }))
              }
            />
            <IconButton
              label={`Remove row ${index + 1}`}
              icon={<X />}
              onClick={() => setRows(rows.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ul>
      <Button icon={<Plus />} className="self-start" onClick={() => setRows([...rows, EMPTY_ROW])}>
        Add a name
      </Button>
      <p className="text-xs leading-5 text-muted">
        Case and accents don't matter. Give each form a row: the full name, the first name alone, a
        nickname, and any way that a transcript misspells it.
      </p>
      {save.error && <Callout tone="danger">{messageOf(save.error)}</Callout>}
      <DialogActions>
        <Button type="submit" variant="primary" busy={save.isPending}>
          Save
        </Button>
      </DialogActions>
    </DialogForm>
  );
}

export function PseudonymsDialog(props: PseudonymsProps): ReactNode {
  return (
    <Dialog
      title="Pseudonyms"
      description="Tick Anonymise when you share or export, and these names are replaced in text, speaker labels and file names, and silent in the sound. Your transcripts stay as they are."
      onClose={props.onClose}
    >
      <Loaded query={usePseudonyms(props.workspaceId)} what="The list">
        {(stored) => <PseudonymForm {...props} stored={stored} />}
      </Loaded>
    </Dialog>
  );
}
