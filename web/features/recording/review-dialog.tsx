import { Download, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { downloadName, MAX_FILE_NAME_LENGTH, splitFileName } from '#core/files/names.ts';
import { formatBytes } from '#core/files/sizes.ts';
import { rememberSettings } from '#web/product/uploads/last-settings.ts';
import { OptionFields } from '#web/product/uploads/option-fields.tsx';
import { factLine, formatClock } from '#web/shared/lib/format.ts';
import { saveFile } from '#web/shared/lib/save-file.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { DialogFooter } from '#web/shared/ui/dialog-footer.tsx';
import { Dialog } from '#web/shared/ui/dialog.tsx';
import { TextField } from '#web/shared/ui/fields.tsx';
import type { Take } from './backup/local-recordings.ts';
import { optionsOf, revised } from './backup/saved-recording.ts';
import { DiscardDialog } from './discard-dialog.tsx';
import { Preview } from './preview.tsx';
import type { Studio } from './studio.ts';
import { useRecordingProblem } from './use-recording-problem.ts';

interface ReviewDialogProps {
  take: Take;
  studio: Studio;
}

export function ReviewDialog({ take: { recording, sound }, studio }: ReviewDialogProps): ReactNode {
  const { localRecordings } = studio;
  const { name: savedName, extension } = splitFileName(recording.filename);
  const [typedName, setTypedName] = useState(savedName);
  const [options, setOptions] = useState(() => optionsOf(recording));
  const [isDiscarding, setDiscarding] = useState(false);

  const name = splitFileName(typedName.trim()).name || savedName;
  const chosen = revised(recording, `${name}.${extension}`, options);
  const problem = useRecordingProblem(recording);

  function keep(): void {
    void localRecordings.update(chosen).then(() => localRecordings.refresh());
    studio.close();
  }
  function transcribe(): void {
    rememberSettings(options);
    studio.upload({ recording: chosen, sound });
  }
  async function discard(): Promise<void> {
    await localRecordings.discard(recording.id);
    studio.close();
  }

  return (
    <Dialog
      title="Your recording"
      description={factLine(
        formatClock(recording.duration * 1000),
        formatBytes(recording.size),
        localRecordings.isOnlyInMemory(recording.id) ? 'Not backed up' : 'Saved in this browser',
      )}
      onClose={keep}
    >
      <Preview sound={sound} />
      <TextField
        label="Name"
        value={typedName}
        placeholder={savedName}
        maxLength={MAX_FILE_NAME_LENGTH - `.${extension}`.length}
        onChange={({ target }) => setTypedName(target.value)}
      />
      <OptionFields value={options} onChange={setOptions} />
      {problem && <Callout tone="warning">{problem}</Callout>}
      <DialogFooter>
        <div className="flex flex-wrap justify-end gap-2">
          <Button
            variant="ghost"
            icon={<Trash2 />}
            className="me-auto"
            onClick={() => setDiscarding(true)}
          >
            <span className="max-sm:sr-only">Discard</span>
          </Button>
          <Button
            icon={<Download />}
            onClick={() => saveFile(sound, downloadName(name, extension))}
          >
            Download
          </Button>
          <Button
            variant="primary"
            autoFocus
            // An earlier try may already hold the room that it needs, which only the server knows.
            disabled={problem !== undefined && chosen.transcriptionId === null}
            onClick={transcribe}
          >
            Transcribe
          </Button>
        </div>
      </DialogFooter>
      {isDiscarding && (
        <DiscardDialog name={name} onDiscard={discard} onClose={() => setDiscarding(false)} />
      )}
    </Dialog>
  );
}
