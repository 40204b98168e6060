import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { EXPORT_FORMATS, ExportFormat } from '#core/formats/catalogue.ts';
import { useFollowJob } from '#web/product/jobs/followed-jobs.ts';
import { AnonymiseField } from '#web/product/workspaces/anonymise-field.tsx';
import { api } from '#web/shared/api/client.ts';
import { deviceStorage } from '#web/shared/lib/browser-storage.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { CheckField } from '#web/shared/ui/check-field.tsx';
import { Dialog, DialogActions, DialogForm } from '#web/shared/ui/dialog.tsx';
import { SelectField } from '#web/shared/ui/fields.tsx';
import { useLibrary } from '../library-context.ts';
import { type FilesDialogProps, Subject } from './subject.tsx';

const STORAGE_KEY = 'zip-formats';

const OPTIONS = [
  { name: 'speakers', label: 'Speaker names' },
  { name: 'times', label: 'Times in documents' },
] as const;

function lastFormats(): ExportFormat[] {
  const stored = deviceStorage.get(STORAGE_KEY)?.split(',');
  return ExportFormat.array().safeParse(stored).data ?? ['srt', 'txt'];
}

export function ExportDialog({ ids, onClose }: FilesDialogProps): ReactNode {
  const [formats, setFormats] = useState(lastFormats);
  const [options, setOptions] = useState<{ speakers?: boolean; times?: boolean }>({});
  const [anonymise, setAnonymised] = useState(false);
  const { workspace } = useLibrary();
  const start = useMutation({
    mutationFn() {
      const speakers = options.speakers ? 'as-shown' : options.speakers;
      return api('exportZip', { transcriptionIds: ids, formats, ...options, speakers, anonymise });
    },
    onSuccess: useFollowJob(),
    meta: { failure: 'Failed to export files' },
  });

  function toggle(format: ExportFormat, isWanted: boolean): void {
    setFormats(isWanted ? [...formats, format] : formats.filter((each) => each !== format));
  }

  function submit(): void {
    deviceStorage.set(STORAGE_KEY, formats.join());
    start.mutate(undefined, { onSuccess: onClose });
  }

  const description = (
    <>
      <Subject ids={ids} />, in every format that you tick.
    </>
  );
  return (
    <Dialog narrow title="Export as one ZIP" description={description} onClose={onClose}>
      <DialogForm onSubmit={submit}>
        <fieldset className="grid grid-cols-2 gap-x-3 gap-y-2.5">
          <legend className="mb-2 font-medium">Formats</legend>
          {ExportFormat.options.map((format) => (
            <CheckField
              key={format}
              label={EXPORT_FORMATS[format].label}
              checked={formats.includes(format)}
              onChange={(isWanted) => toggle(format, isWanted)}
            />
          ))}
        </fieldset>
        <div className="grid grid-cols-2 gap-3">
          {OPTIONS.map(({ name, label }) => (
            <SelectField
              key={name}
              label={label}
              disabled={!formats.some((format) => EXPORT_FORMATS[format].options.includes(name))}
              value={String(options[name] ?? '')}
              onChange={({ target: { value } }) =>
                setOptions({ ...options, [name]: value === '' ? undefined : value === 'true' })
              }
            >
              <option value="">Automatic</option>
              <option value="true">Include</option>
              <option value="false">Leave out</option>
            </SelectField>
          ))}
        </div>
        <AnonymiseField workspaceId={workspace.id} checked={anonymise} onChange={setAnonymised} />
        <DialogActions>
          <Button
            type="submit"
            variant="primary"
            disabled={formats.length === 0}
            busy={start.isPending}
          >
            Export
          </Button>
        </DialogActions>
      </DialogForm>
    </Dialog>
  );
}
