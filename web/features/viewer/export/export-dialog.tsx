import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Clapperboard, Download, Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Pseudonym } from '#core/anonymise/pseudonyms.ts';
import { EXPORT_FORMATS, ExportFormat, NAMES_ONLY_IN_TEXT } from '#core/formats/catalogue.ts';
import type { Transcription } from '#core/records/transcription.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { shownSpeakers } from '#core/transcript/speakers.ts';
import type { StudioDoor } from '#web/product/clips/use-studio.ts';
import type { Exporter } from '#web/product/document/export-menu.tsx';
import { useExportChoices } from '#web/product/document/use-export-choices.ts';
import { AnonymiseField } from '#web/product/workspaces/anonymise-field.tsx';
import { usePseudonyms } from '#web/product/workspaces/pseudonyms.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { Button, ButtonLink } from '#web/shared/ui/button.tsx';
import { CheckField } from '#web/shared/ui/check-field.tsx';
import { Dialog } from '#web/shared/ui/dialog.tsx';
import { SelectField } from '#web/shared/ui/fields.tsx';
import { Segments } from '#web/shared/ui/segments.tsx';
import { previewOf } from './preview.ts';
import { SilencedSound } from './silenced-sound.tsx';

type Kind = 'document' | 'subtitles' | 'video';

const KINDS = [
  { value: 'document', label: 'Document' },
  { value: 'subtitles', label: 'Subtitles' },
  { value: 'video', label: 'Video' },
] as const;

export interface Exports {
  transcript: Transcript;
  exporter: Exporter;
  /** Left out for a guest, whose files are written in the browser. */
  transcription?: Transcription;
  printAddress?: string;
  studio?: StudioDoor;
}

interface FilePaneProps extends Exports {
  kind: Exclude<Kind, 'video'>;
  /** Given if it is to be anonymised. */
  pseudonyms: Pseudonym[] | undefined;
}

function FilePane({
  kind,
  transcript,
  exporter,
  printAddress,
  pseudonyms,
}: FilePaneProps): ReactNode {
  const [format, setFormat] = useState<ExportFormat>(kind === 'document' ? 'docx' : 'srt');
  const speakerCount = shownSpeakers(transcript).length;
  const choices = useExportChoices(speakerCount, transcript.tracks[0]?.voices);
  const options = choices.optionsFor(format);
  const preview = useQuery({
    queryKey: ['export-preview', format, options, pseudonyms],
    queryFn: () => previewOf(transcript, format, options, pseudonyms),
    placeholderData: keepPreviousData,
    retry: false,
    gcTime: 0,
  });

  const formats = ExportFormat.options.filter(
    (each) => (EXPORT_FORMATS[each].kind === 'subtitles') === (kind === 'subtitles'),
  );
  const offered = EXPORT_FORMATS[format].options;
  function setNamed(named: boolean): void {
    choices.setNamed(named);
    if (NAMES_ONLY_IN_TEXT.includes(format)) choices.setNamedInText(named);
  }
  return (
    <>
      <SelectField
        label="Format"
        value={format}
        onChange={({ target }) => setFormat(ExportFormat.parse(target.value))}
      >
        {formats.map((each) => (
          <option key={each} value={each}>
            {EXPORT_FORMATS[each].label}
          </option>
        ))}
      </SelectField>
      <div className="flex flex-wrap gap-x-6 gap-y-2 empty:hidden">
        {speakerCount > 0 && offered.includes('speakers') && (
          <CheckField label="Speaker names" checked={options.speakers} onChange={setNamed} />
        )}
        {offered.includes('times') && (
          <CheckField label="Times" checked={choices.times} onChange={choices.setTimes} />
        )}
      </div>
      <pre
        role="region"
        aria-label="Preview"
        dir="auto"
        tabIndex={0}
        className="h-44 shrink-0 overflow-y-auto rounded-lg bg-sunken p-3 text-xs leading-5 wrap-anywhere whitespace-pre-wrap"
      >
        {preview.error ? messageOf(preview.error) : preview.data}
      </pre>
      <div className="flex flex-wrap justify-end gap-2">
        {kind === 'document' && printAddress && !pseudonyms && (
          <ButtonLink to={printAddress}>
            <Printer className="text-muted" />
            Print or save as PDF
          </ButtonLink>
        )}
        <Button
          variant="primary"
          icon={<Download />}
          busy={exporter.isBusy}
          onClick={() => exporter.run(format, { ...options, anonymise: pseudonyms && true })}
        >
          Download
        </Button>
      </div>
    </>
  );
}

function VideoPane({ studio }: { studio: StudioDoor }): ReactNode {
  return (
    <>
      <p className="leading-6">
        Burn the captions in, cut clips by their text, or add subtitles that can be switched on. The
        studio previews exactly what you will get.
      </p>
      <Button
        variant="primary"
        icon={<Clapperboard />}
        className="self-end"
        busy={studio.isBusy}
        onClick={() => studio.open()}
      >
        Open the studio
      </Button>
    </>
  );
}

export function ExportDialog({
  onClose,
  ...exports
}: Exports & { onClose: () => void }): ReactNode {
  const { transcription, studio } = exports;
  const [kind, setKind] = useState<Kind>('document');
  const [isAnonymised, setAnonymised] = useState(false);
  const listed = usePseudonyms(transcription?.workspace_id).data?.pseudonyms;
  const pseudonyms = isAnonymised ? listed : undefined;
  return (
    <Dialog title="Export" description="The preview shows how the file begins." onClose={onClose}>
      <Segments<Kind>
        label="What to make"
        options={studio ? KINDS : KINDS.slice(0, 2)}
        value={kind}
        onChange={setKind}
      />
      {transcription && (
        <AnonymiseField
          workspaceId={transcription.workspace_id}
          checked={isAnonymised}
          onChange={setAnonymised}
        />
      )}
      {kind !== 'video' && <FilePane key={kind} kind={kind} pseudonyms={pseudonyms} {...exports} />}
      {kind === 'video' && studio && !isAnonymised && <VideoPane studio={studio} />}
      {kind === 'video' && transcription && isAnonymised && <SilencedSound id={transcription.id} />}
    </Dialog>
  );
}
