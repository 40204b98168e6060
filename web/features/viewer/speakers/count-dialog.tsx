import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { adviceWithoutVoices } from '#core/records/voices.ts';
import type { OpenDocument } from '#web/product/document/use-session.ts';
import { SpeakerCountOptions } from '#web/product/transcriptions/speaker-count-options.tsx';
import { countOf } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Dialog, DialogActions, DialogForm } from '#web/shared/ui/dialog.tsx';
import { SelectField } from '#web/shared/ui/fields.tsx';
import { catchUp } from './catch-up.ts';
import { relabel } from './relabel.ts';

const TITLE = 'Change the number of speakers';

interface CountDialogProps extends Omit<OpenDocument, 'choice'> {
  onClose: () => void;
}

function tellOutcome(asked: number | null, found: number, hasChanged: boolean): void {
  const description =
    asked !== null && found < asked ? 'No more voices could be told apart.' : undefined;
  if (hasChanged) toast.success(`Labelled as ${countOf(found, 'speaker')}`, { description });
  else toast.info('The labels are as they were', { description });
}

function RelabelDialog({ transcription: { id }, session, onClose }: CountDialogProps): ReactNode {
  const [choice, setChoice] = useState(String(session.transcript.speakers.length));
  const change = useMutation({
    async mutationFn(speaker_count: number | null) {
      const before = session.transcript;
      await session.performOnServer(TITLE, (baseRevision) =>
        relabel({ id, baseRevision, speaker_count }),
      );
      const after = session.transcript;
      if (session.state.get().saving.status === 'conflict') return;
      tellOutcome(speaker_count, after.speakers.length, after !== before);
    },
    onSuccess: onClose,
    onError: (error) => catchUp(session, error),
    meta: { failure: 'Failed to change the speakers' },
  });

  return (
    <Dialog
      narrow
      title={TITLE}
      description="Every word is given to a speaker again, even those that you gave by hand. Your text, times and names stay, and you can undo this."
      onClose={onClose}
    >
      <DialogForm onSubmit={() => change.mutate(choice === 'auto' ? null : Number(choice))}>
        <SelectField
          label="How many people speak?"
          value={choice}
          onChange={({ target }) => setChoice(target.value)}
        >
          <option value="auto">Detect the number</option>
          <SpeakerCountOptions />
        </SelectField>
        <DialogActions>
          <Button type="submit" variant="primary" busy={change.isPending}>
            Label again
          </Button>
        </DialogActions>
      </DialogForm>
    </Dialog>
  );
}

export function CountDialog(props: CountDialogProps): ReactNode {
  const { transcription, onClose } = props;
  if (transcription.can_relabel_speakers) return <RelabelDialog {...props} />;
  return (
    <Dialog narrow title={TITLE} description={adviceWithoutVoices(transcription)} onClose={onClose}>
      <Button className="self-end" onClick={onClose}>
        OK
      </Button>
    </Dialog>
  );
}
