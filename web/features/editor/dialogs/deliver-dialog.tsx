import { type ReactNode, useState } from 'react';
import { EXPORT_FORMATS, ExportFormat } from '#core/formats/catalogue.ts';
import { showRate } from '#core/frames/timecode.ts';
import type { ExportOrder } from '#web/product/document/export-menu.tsx';
import { useVersions } from '#web/product/document/queries.ts';
import { download } from '#web/product/transcriptions/use-download.ts';
import { SelectField, TextField } from '#web/shared/ui/fields.tsx';
import { type DialogProps, FormDialog } from './form-dialog.tsx';
import { RateField } from './rate-field.tsx';

const SUBTITLE_FORMATS = ExportFormat.options.filter(
  (format) => EXPORT_FORMATS[format].kind === 'subtitles',
);
const [ONE, ALL, ORIGINAL] = ['', 'all versions', 'original'];

function versionsOrder(chosen: string): ExportOrder {
  if (chosen === ALL) return { allVersions: true };
  return chosen === ONE ? {} : { alongside: chosen };
}

export function DeliverDialog({ editor, choice, session }: DialogProps): ReactNode {
  const { frames } = session.transcript;
  const { versions = [] } = useVersions(choice.id).data ?? {};
  const [format, setFormat] = useState<ExportFormat>('srt');
  const [chosen, setChosen] = useState(ONE);
  const [start, setStart] = useState(frames?.startTimecode ?? '00:00:00:00');
  const [fps, setFps] = useState<number>();
  const others = [{ id: ORIGINAL, name: 'the original' }, ...versions].filter(
    ({ id }) => id !== (choice.translation ?? ORIGINAL),
  );

  async function deliver(): Promise<void> {
    await session.save();
    const clock = { start: start.trim(), fps: fps?.toString() };
    await download({
      ...choice,
      trackId: editor.track.id,
      format,
      ...clock,
      ...versionsOrder(chosen),
    });
  }
  return (
    <FormDialog
      editor={editor}
      title="Export for delivery"
      description="You are told of anything that the format can't hold."
      action="Export"
      onSubmit={deliver}
    >
      <SelectField
        label="Format"
        value={format}
        onChange={({ target }) => setFormat(ExportFormat.parse(target.value))}
      >
        {SUBTITLE_FORMATS.map((each) => (
          <option key={each} value={each}>
            {EXPORT_FORMATS[each].label}
          </option>
        ))}
      </SelectField>
      {versions.length > 0 && (
        <SelectField
          label="Versions"
          value={chosen}
          onChange={({ target }) => setChosen(target.value)}
        >
          <option value={ONE}>This one</option>
          <option value={ALL}>All of them, as a ZIP</option>
          {others.map(({ id, name }) => (
            <option key={id} value={id}>
              This one, with {name} in each cue
            </option>
          ))}
        </SelectField>
      )}
      <div className="grid gap-3 sm:grid-cols-2">
        <TextField
          label="Start timecode"
          hint={frames?.startTimecode && `The video's own is ${frames.startTimecode}.`}
          value={start}
          onChange={({ target }) => setStart(target.value)}
        />
        <RateField
          label="Frame rate"
          hint={
            frames && fps
              ? 'Between rates as close as 23.976 and 25, the film changes speed and the times with it.'
              : undefined
          }
          none={frames ? `As it is (${showRate(frames.fps)})` : 'None'}
          value={fps}
          onChange={setFps}
        />
      </div>
    </FormDialog>
  );
}
