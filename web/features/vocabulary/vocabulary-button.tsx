import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { BookA } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { VocabularyField } from '#web/product/workspaces/vocabulary-field.tsx';
import { readTerms, vocabularyQuery } from '#web/product/workspaces/vocabulary.ts';
import { api } from '#web/shared/api/client.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { Dialog, DialogActions } from '#web/shared/ui/dialog.tsx';
import { SIDEBAR_ROW } from '#web/shared/ui/sidebar-link.tsx';
import { Skeleton } from '#web/shared/ui/skeleton.tsx';

interface VocabularyDialogProps {
  workspaceId: string;
  onClose: () => void;
}

function VocabularyDialog({ workspaceId, onClose }: VocabularyDialogProps): ReactNode {
  const queries = useQueryClient();
  const stored = useQuery(vocabularyQuery(workspaceId));
  const [draft, setDraft] = useState<{ text: string; based_on: string[] | undefined }>();
  const based_on = draft?.based_on ?? stored.data;
  const text = draft?.text ?? stored.data?.join('\n');
  const { terms, problem } = readTerms(text ?? '');

  const save = useMutation({
    mutationFn: () => api('setVocabulary', { id: workspaceId, terms, based_on }),
    onSuccess: (saved) => {
      queries.setQueryData(vocabularyQuery(workspaceId).queryKey, saved.terms);
      toast.success('Vocabulary saved');
      onClose();
    },
  });
  const error = save.error ?? stored.error;

  return (
    <Dialog
      title="Vocabulary"
      description="Help new transcripts in this workspace spell people, products and jargon your way."
      onClose={onClose}
    >
      {text !== undefined && (
        <VocabularyField
          value={text}
          onChange={(typed) => setDraft({ text: typed, based_on })}
          rows={8}
        />
      )}
      {stored.isPending && <Skeleton className="h-57" />}
      {error && <Callout tone="danger">{messageOf(error)}</Callout>}
      <DialogActions>
        <Button
          variant="primary"
          busy={save.isPending}
          disabled={text === undefined || problem !== undefined}
          onClick={() => save.mutate()}
        >
          Save
        </Button>
      </DialogActions>
    </Dialog>
  );
}

export function VocabularyButton({ workspaceId }: { workspaceId: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={SIDEBAR_ROW} onClick={() => setOpen(true)}>
        <BookA className="text-muted" />
        Vocabulary
      </button>
      {isOpen && <VocabularyDialog workspaceId={workspaceId} onClose={() => setOpen(false)} />}
    </>
  );
}
