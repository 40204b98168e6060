import { Plus, ScrollText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { durationProblem } from '#core/plans/admission.ts';
import { limiterOf } from '#core/plans/limits.ts';
import { ScriptField } from '#web/product/scripts/script-field.tsx';
import { describeFileLimits } from '#web/product/uploads/admission.ts';
import { lastSettings, rememberSettings } from '#web/product/uploads/last-settings.ts';
import {
  type ChosenOptions,
  OptionFields,
  type Place,
} from '#web/product/uploads/option-fields.tsx';
import { useUsage } from '#web/product/usage/usage-provider.tsx';
import { countOf } from '#web/shared/lib/format.ts';
import { useNow } from '#web/shared/lib/use-now.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { DialogFooter } from '#web/shared/ui/dialog-footer.tsx';
import { Dialog, DialogActions } from '#web/shared/ui/dialog.tsx';
import { choiceProblems } from './choice-problems.ts';
import { ChosenFile } from './chosen-file.tsx';
import { useUploads } from './upload-provider.tsx';
import { useDurations } from './use-durations.ts';

export interface Choice {
  /** The same file chosen twice has the same key. */
  key: string;
  file: File;
  inputMethod: 'drop' | 'picker' | 'share';
}

interface UploadDialogProps {
  choices: readonly Choice[];
  place: Place;
  onAddMore: () => void;
  onRemove: (choice: Choice) => void;
  onStart: (admitted: Choice[], options: ChosenOptions) => void;
  onClose: () => void;
}

export function UploadDialog(props: UploadDialogProps): ReactNode {
  const { choices, place, onAddMore, onRemove, onStart, onClose } = props;
  const { usage } = useUsage();
  const uploads = useUploads();
  const now = useNow(60_000);
  const [options, setOptions] = useState(() => ({ ...lastSettings(), ...place }));

  const files = choices.map(({ file }) => file);
  const durations = useDurations(files);
  const [insisted, setInsisted] = useState<File[]>([]);
  const lengthProblem = (file: File): string | undefined =>
    usage && !insisted.includes(file)
      ? durationProblem(usage.limits, durations.get(file) ?? 0)
      : undefined;
  const problems = choiceProblems(files, lengthProblem, uploads, usage, now);
  const admitted = choices.filter(({ file }) => !problems.has(file));

  const [script, setScript] = useState<string>();
  const takesScript = choices.length === 1;

  function start(): void {
    rememberSettings(options);
    onStart(admitted, takesScript && script?.trim() ? { ...options, script } : options);
  }

  return (
    <Dialog
      title="New transcription"
      description={
        usage
          ? `${limiterOf(usage.limits)} takes audio and video files of up to ${describeFileLimits(usage.limits)}.`
          : 'Choose how your files are transcribed.'
      }
      onClose={onClose}
    >
      <div className="flex flex-col gap-1.5">
        <ul
          aria-label="Chosen files"
          className="max-h-44 sm:max-h-52 w-full divide-y overflow-y-auto rounded-lg border bg-canvas"
        >
          {choices.map((choice) => (
            <ChosenFile
              key={choice.key}
              file={choice.file}
              seconds={durations.get(choice.file)}
              problem={problems.get(choice.file)}
              onInsist={
                lengthProblem(choice.file)
                  ? () => setInsisted([...insisted, choice.file])
                  : undefined
              }
              onRemove={() => onRemove(choice)}
            />
          ))}
        </ul>
        <div className="flex items-center justify-between gap-3">
          <Button variant="ghost" size="small" icon={<Plus />} onClick={onAddMore}>
            Add more files
          </Button>
          {takesScript && script === undefined && (
            <Button
              variant="ghost"
              size="small"
              className="me-auto"
              icon={<ScrollText />}
              onClick={() => setScript('')}
            >
              Add a script
            </Button>
          )}
          <p role="status" className="text-xs font-medium text-danger-ink">
            {choices.length > 1 &&
              problems.size > 0 &&
              `${countOf(problems.size, 'file')} will be left out`}
          </p>
        </div>
      </div>
      {takesScript && script !== undefined && <ScriptField value={script} onChange={setScript} />}
      <OptionFields value={options} onChange={setOptions} />
      <DialogFooter>
        <DialogActions>
          <Button variant="primary" once autoFocus disabled={admitted.length === 0} onClick={start}>
            Transcribe{choices.length > 1 && ` ${countOf(admitted.length, 'file')}`}
          </Button>
        </DialogActions>
      </DialogFooter>
    </Dialog>
  );
}
