import { ArrowLeft, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { wordRangeOf } from '#core/edits/track-access.ts';
import { shownSpeakers } from '#core/transcript/speakers.ts';
import { useStudio } from '#web/product/clips/use-studio.ts';
import { addressOf } from '#web/product/document/address.ts';
import { ExportMenu, useExporter } from '#web/product/document/export-menu.tsx';
import { RevisionMenu } from '#web/product/document/revision-menu.tsx';
import { SaveStatus } from '#web/product/document/save-status.tsx';
import { UndoButtons } from '#web/product/document/undo-buttons.tsx';
import type { OpenDocument } from '#web/product/document/use-session.ts';
import { VersionMenu } from '#web/product/document/versions/version-menu.tsx';
import { WhoIsHere } from '#web/product/presence/who-is-here.tsx';
import { ThemeToggle } from '#web/shared/theme/theme-toggle.tsx';
import { Button, ButtonLink } from '#web/shared/ui/button.tsx';
import { MenuItem } from '#web/shared/ui/menu.tsx';
import { PageTitle } from '#web/shared/ui/page-title.tsx';
import type { Editor } from './editor.ts';
import { TrackMenu } from './track-menu.tsx';
import { useEditor } from './use-editor.ts';

export function EditorHeader(props: OpenDocument & { editor: Editor }): ReactNode {
  const { transcription, choice, session, editor } = props;
  const trackId = useEditor(editor, ({ track }) => track.id);
  const voices = useEditor(editor, ({ track }) => track.voices);
  const speakerCount = useEditor(editor, () => shownSpeakers(session.transcript).length);
  const exporter = useExporter({ ...choice, trackId }, session);
  const studio = useStudio({ ...choice, trackId }, session);

  function clipSelectedCues(): void {
    const { transcript } = session;
    const { from, to } = wordRangeOf(transcript, editor.range);
    const [first, last] = [transcript.words[from], transcript.words[to - 1]];
    studio.open(first && last && { startMs: first.startMs, endMs: last.endMs });
  }

  const exportButton = (
    <Button variant="primary" icon={<Download />} busy={exporter.isBusy || studio.isBusy}>
      <span className="max-sm:sr-only">Export</span>
    </Button>
  );
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1 px-3 py-2">
      <PageTitle>{`Captions for ${transcription.original_filename}`}</PageTitle>
      <div className="flex min-w-0 flex-1 basis-72 items-center gap-2">
        <ButtonLink to={addressOf('viewer', choice)} variant="ghost" size="small">
          <ArrowLeft />
          <span className="max-sm:sr-only">Transcript</span>
        </ButtonLink>
        <h1 className="me-2 truncate text-base font-semibold tracking-tight max-sm:flex-1">
          <bdi>{transcription.original_filename}</bdi>
        </h1>
        <SaveStatus session={session} />
        <WhoIsHere transcription={transcription} />
      </div>
      <div className="flex items-center gap-1.5 max-sm:w-full">
        <div className="me-auto flex">
          <UndoButtons session={session} history={editor} />
        </div>
        <RevisionMenu choice={choice} session={session} screen="editor" />
        <VersionMenu
          choice={choice}
          session={session}
          screen="editor"
          onImport={() => editor.showDialog('import')}
        />
        <TrackMenu editor={editor} />
        <ExportMenu
          trigger={exportButton}
          exporter={exporter}
          speakerCount={speakerCount}
          voices={voices}
          printAddress={addressOf('print', choice)}
        >
          <MenuItem onSelect={() => editor.showDialog('deliver')}>
            Timecode, frame rate and languages…
          </MenuItem>
          <MenuItem onSelect={() => studio.open()}>Video with captions…</MenuItem>
          <MenuItem onSelect={clipSelectedCues}>Make a clip of the selected cues</MenuItem>
        </ExportMenu>
        <span className="contents max-sm:hidden">
          <ThemeToggle />
        </span>
      </div>
    </div>
  );
}
