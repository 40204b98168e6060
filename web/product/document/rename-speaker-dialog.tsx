import { type ReactNode, useState } from 'react';
import { MAX_NAME_LENGTH } from '#core/edits/edit.ts';
import { renameSpeaker } from '#core/edits/speakers.ts';
import type { Speaker } from '#core/transcript/model.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { Dialog, DialogActions, DialogForm } from '#web/shared/ui/dialog.tsx';
import { TextField } from '#web/shared/ui/fields.tsx';
import { refusalOf } from './attempt.ts';
import type { DocumentSession } from './session/session.ts';

interface RenameSpeakerProps {
  session: DocumentSession;
  speaker: Speaker;
  onClose: () => void;
}

export function RenameSpeakerDialog({ session, speaker, onClose }: RenameSpeakerProps): ReactNode {
  const [name, setName] = useState(speaker.name);
  const [problem, setProblem] = useState<string>();
  function rename(): void {
    const refusal = refusalOf(() =>
      session.perform('Rename speaker', (now) => renameSpeaker(now, speaker.id, name)),
    );
    if (refusal) setProblem(refusal);
    else onClose();
  }
  return (
    <Dialog
      narrow
      title="Rename the speaker"
      description="The name changes on all their turns."
      onClose={onClose}
    >
      <DialogForm onSubmit={rename}>
        <TextField
          label="Name"
          dir="auto"
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setName(target.value)}
        />
        {problem && <Callout tone="danger">{problem}</Callout>}
        <DialogActions>
          <Button type="submit" variant="primary">
            Rename
          </Button>
        </DialogActions>
      </DialogForm>
    </Dialog>
  );
}
