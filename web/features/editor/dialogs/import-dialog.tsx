import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { MAX_NAME_LENGTH } from '#core/edits/edit.ts';
import { editsBetween } from '#core/edits/edits-between.ts';
import { importCaptions } from '#core/edits/import-captions.ts';
import { onPlayersClock } from '#core/frames/media-clock.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { copyOf } from '#core/versions/start-version.ts';
import { inlineOrUploaded, remoteOf } from '#web/product/document/session/remote.ts';
import { firstKnown, LanguageField } from '#web/product/document/versions/language-field.tsx';
import { useOpenVersion } from '#web/product/document/versions/use-open-version.ts';
import { api } from '#web/shared/api/client.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { Callout } from '#web/shared/ui/callout.tsx';
import { ChoiceField } from '#web/shared/ui/choice-field.tsx';
import { SelectField, TextField } from '#web/shared/ui/fields.tsx';
import { FileField } from '#web/shared/ui/file-field.tsx';
import { type DialogProps, FormDialog } from './form-dialog.tsx';
import { ImportFindings } from './import-findings.tsx';

const ENCODINGS = {
  '': 'Detect',
  'utf-8': 'Unicode (UTF-8)',
  'utf-16': 'Unicode (UTF-16)',
  'windows-1252': 'Western (Windows-1252)',
  'windows-1250': 'Central European (Windows-1250)',
  'iso-8859-2': 'Central European (ISO 8859-2)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'koi8-r': 'Cyrillic (KOI8-R)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1255': 'Hebrew (Windows-1255)',
  'windows-1256': 'Arabic (Windows-1256)',
  'windows-1257': 'Baltic (Windows-1257)',
  'windows-874': 'Thai (Windows-874)',
  gb18030: 'Simplified Chinese (GB18030)',
  big5: 'Traditional Chinese (Big5)',
  shift_jis: 'Japanese (Shift JIS)',
  'euc-kr': 'Korean (EUC-KR)',
};

const USES = [
  {
    value: 'version',
    label: 'Add it as a version',
    hint: 'It has its own text, and everything here stays as it is.',
  },
  {
    value: 'replace',
    label: 'Replace this text',
    hint: 'Other tracks are laid out again. Undo and the history keep what is here now.',
  },
] as const;

interface Chosen {
  file: File;
  encoding: string;
}

async function readSubtitles({ file, encoding }: Chosen, open: Transcript): Promise<Transcript> {
  const { checkImportSize, importTranscript } = await import('#core/formats/import.ts');
  checkImportSize(file.name, file.size);
  const options = { encoding: encoding || undefined, fps: open.frames?.fps };
  return onPlayersClock(importTranscript(new Uint8Array(await file.arrayBuffer()), options), open);
}

/** Gives the version's id. */
async function addVersion(
  id: string,
  file: Transcript,
  about: { name: string; language: string },
): Promise<string> {
  const { revision: baseRevision, transcript } = await remoteOf({ id }).load();
  const copy = copyOf(transcript, about.language);
  const imported = importCaptions(copy, copy.tracks[0]?.id ?? '', file);
  const edits = await inlineOrUploaded(id, editsBetween(copy, imported));
  return (await api('createVersion', { id, ...about, start: 'copy', baseRevision, edits })).id;
}

export function ImportDialog({ editor, choice, session }: DialogProps): ReactNode {
  const read = useMutation({
    mutationFn: (chosen: Chosen) => readSubtitles(chosen, session.transcript),
    gcTime: 0,
  });
  const { data: file, variables: chosen } = read;
  const [use, setUse] = useState<'version' | 'replace'>('version');
  const [typed, setTyped] = useState<{ name?: string; language?: string }>({});
  const {
    name = chosen?.file.name.replace(/\.[^.]*$/, '').slice(0, MAX_NAME_LENGTH) ?? '',
    language = firstKnown(file?.language ?? '', session.transcript.language),
  } = typed;
  const openVersion = useOpenVersion(choice.id, 'editor');

  function replace(imported: Transcript): void {
    const trackId = editor.track.id;
    session.perform('Import', (now) => importCaptions(now, trackId, imported), { keepBase: true });
    editor.selectAtPlayhead();
  }
  async function add(imported: Transcript): Promise<void> {
    await session.save();
    await openVersion(await addVersion(choice.id, imported, { name, language }));
  }
  return (
    <FormDialog
      editor={editor}
      title="Import subtitles"
      description="SRT, WebVTT, ASS, TTML, IMSC, SBV, EBU STL or SCC, with its styles and placement."
      action="Import"
      disabled={!file}
      onSubmit={() => file && (use === 'version' ? add : replace)(file)}
    >
      <FileField
        label="A subtitle file"
        accept=".srt,.vtt,.ass,.ssa,.ttml,.dfxp,.xml,.sbv,.stl,.scc,.txt"
        onChange={(picked) => (picked ? read.mutate({ file: picked, encoding: '' }) : read.reset())}
      />
      {chosen && (
        <SelectField
          label="Encoding"
          value={chosen.encoding}
          onChange={({ target }) => read.mutate({ ...chosen, encoding: target.value })}
        >
          {Object.entries(ENCODINGS).map(([encoding, label]) => (
            <option key={encoding} value={encoding}>
              {label}
            </option>
          ))}
        </SelectField>
      )}
      {read.error && <Callout tone="danger">{messageOf(read.error)}</Callout>}
      {file && <ImportFindings file={file} durationMs={session.transcript.durationMs} />}
      {file && (
        <ChoiceField label="What to do with it" options={USES} value={use} onChange={setUse} />
      )}
      {file && use === 'version' && (
        <div className="grid gap-3 sm:grid-cols-2">
          <TextField
            label="Name"
            value={name}
            maxLength={MAX_NAME_LENGTH}
            onChange={({ target }) => setTyped({ ...typed, name: target.value })}
          />
          <LanguageField
            value={language}
            onChange={(code) => setTyped({ ...typed, language: code })}
          />
        </div>
      )}
    </FormDialog>
  );
}
