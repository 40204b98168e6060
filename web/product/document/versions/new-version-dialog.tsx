import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Output } from '#core/api/contract.ts';
import { MAX_NAME_LENGTH } from '#core/edits/edit.ts';
import { languageName, LANGUAGES } from '#core/languages.ts';
import { api } from '#web/shared/api/client.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { ChoiceField } from '#web/shared/ui/choice-field.tsx';
import { Dialog, DialogActions, DialogForm } from '#web/shared/ui/dialog.tsx';
import { TextField } from '#web/shared/ui/fields.tsx';
import type { DocumentSession } from '../session/session.ts';
import { byName, firstKnown, LanguageField } from './language-field.tsx';

type Start = 'machine' | 'empty' | 'copy';

const TRANSLATORS = { amazon: 'Amazon Translate', 'language-model': "this site's language model" };
const BY_HAND = [
  {
    value: 'empty',
    label: 'Empty, on the same times',
    hint: 'To translate by hand, beside the original.',
  },
  { value: 'copy', label: 'As a copy', hint: 'To condense it, or to add sound labels.' },
] as const;

interface NewVersionDialogProps {
  id: string;
  session: DocumentSession;
  offer: Output<'listTranslations'>;
  onDone: (versionId: string) => Promise<void>;
  onClose: () => void;
}

export function NewVersionDialog({
  id,
  session,
  offer,
  onDone,
  onClose,
}: NewVersionDialogProps): ReactNode {
  const { translator, available } = offer;
  const byMachine =
    translator && available.length > 0
      ? [
          {
            value: 'machine',
            label: 'Translated by machine',
            hint: `The text is sent to ${TRANSLATORS[translator]}, so correct the original first.`,
          } as const,
        ]
      : [];
  const [start, setStart] = useState<Start>(byMachine[0]?.value ?? 'empty');
  const [chosen, setChosen] = useState(() => firstKnown(session.transcript.language));
  const [typedName, setTypedName] = useState<string>();
  const [percent, setPercent] = useState(0);

  const among = start === 'machine' ? available : LANGUAGES;
  const language = among.includes(chosen) ? chosen : (byName(among)[0] ?? '');
  const name = typedName ?? languageName(language);

  const create = useMutation({
    async mutationFn() {
      await session.save();
      if (start !== 'machine')
        return (await api('createVersion', { id, name, language, start })).id;
      while (true) {
        const progress = await api('translateTranscript', { id, language });
        if (progress.done) return language;
        setPercent(progress.percent);
      }
    },
  });

  const action = start === 'machine' ? 'Translate' : 'Add the version';
  return (
    <Dialog
      title="New version"
      description="A version has its own text and captions. The original stays as it is."
      onClose={onClose}
    >
      <DialogForm
        onSubmit={() => create.mutate(undefined, { onSuccess: (made) => void onDone(made) })}
      >
        <ChoiceField<Start>
          label="How it starts"
          options={[...byMachine, ...BY_HAND]}
          value={start}
          onChange={setStart}
        />
        <LanguageField
          label={start === 'machine' ? 'Into' : 'Language'}
          among={among}
          value={language}
          disabled={create.isPending}
          onChange={setChosen}
        />
        {start !== 'machine' && (
          <TextField
            label="Name"
            value={name}
            maxLength={MAX_NAME_LENGTH}
            onChange={({ target }) => setTypedName(target.value)}
          />
        )}
        {create.error && <Callout tone="danger">{messageOf(create.error)}</Callout>}
        <DialogActions>
          <Button type="submit" variant="primary" busy={create.isPending}>
            {create.isPending && percent > 0 ? `${percent}%` : action}
          </Button>
        </DialogActions>
      </DialogForm>
    </Dialog>
  );
}
