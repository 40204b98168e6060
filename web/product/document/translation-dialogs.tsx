import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { languageName } from '#core/languages.ts';
import { api } from '#web/shared/api/client.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Dialog, DialogActions } from '#web/shared/ui/dialog.tsx';
import { SelectField } from '#web/shared/ui/fields.tsx';
import type { DocumentSession } from './session/session.ts';
import { sessionKey } from './use-session.ts';

interface TranslateDialogProps {
  id: string;
  session: DocumentSession;
  available: string[];
  onDone: (language: string) => Promise<void>;
  onClose: () => void;
}

export function TranslateDialog(props: TranslateDialogProps): ReactNode {
  const { id, session, available, onDone, onClose } = props;
  const sorted = available.toSorted((a, b) => languageName(a).localeCompare(languageName(b)));
  const [language, setLanguage] = useState(sorted[0] ?? '');
  const [percent, setPercent] = useState(0);

  const translate = useMutation({
    async mutationFn() {
      await session.save();
      while (true) {
        const progress = await api('translateTranscript', { id, language });
        if (progress.done) return;
        setPercent(progress.percent);
      }
    },
    meta: { failure: 'Failed to translate' },
  });

  return (
    <Dialog
      title="Translate"
      description="The text is sent to Amazon Translate. The result is a document of its own, with its own captions, so correct the original first."
      onClose={onClose}
    >
      <SelectField
        label="Into"
        value={language}
        disabled={translate.isPending}
        onChange={({ target }) => setLanguage(target.value)}
      >
        {sorted.map((code) => (
          <option key={code} value={code}>
            {languageName(code)}
          </option>
        ))}
      </SelectField>
      <DialogActions>
        <Button
          variant="primary"
          busy={translate.isPending}
          onClick={() => translate.mutate(undefined, { onSuccess: () => void onDone(language) })}
        >
          {translate.isPending && percent > 0 ? `${percent}%` : 'Translate'}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

interface DeleteDialogProps {
  id: string;
  language: string;
  onDone: () => Promise<void>;
  onClose: () => void;
}

export function DeleteDialog({ id, language, onDone, onClose }: DeleteDialogProps): ReactNode {
  const queries = useQueryClient();
  const remove = useMutation({
    async mutationFn() {
      await api('deleteTranslation', { id, language });
      await onDone();
      queries.removeQueries({ queryKey: sessionKey({ id, translation: language }) });
    },
    meta: { failure: 'Failed to delete the translation' },
  });
  return (
    <Dialog
      title={`Delete the ${languageName(language)} translation?`}
      description="Its corrections and its history go with it. The original stays as it is."
      onClose={onClose}
    >
      <DialogActions>
        <Button variant="danger" busy={remove.isPending} onClick={() => remove.mutate()}>
          Delete
        </Button>
      </DialogActions>
    </Dialog>
  );
}
