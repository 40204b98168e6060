import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Version } from '#core/api/endpoints/translations.ts';
import { api } from '#web/shared/api/client.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Dialog, DialogActions } from '#web/shared/ui/dialog.tsx';
import { sessionKey } from '../use-session.ts';

interface DeleteVersionDialogProps {
  id: string;
  version: Version;
  onDone: () => Promise<void>;
  onClose: () => void;
}

export function DeleteVersionDialog({
  id,
  version,
  onDone,
  onClose,
}: DeleteVersionDialogProps): ReactNode {
  const queries = useQueryClient();
  const remove = useMutation({
    async mutationFn() {
      await api('deleteTranslation', { id, language: version.id });
      await onDone();
      queries.removeQueries({ queryKey: sessionKey({ id, translation: version.id }) });
    },
    meta: { failure: 'Failed to delete the version' },
  });
  return (
    <Dialog
      title={`Delete the version “${version.name}”?`}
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
