import { SquarePlay, ZoomIn, ZoomOut } from 'lucide-react';
import {
  type CSSProperties,
  type ReactNode,
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useState,
} from 'react';
import { cueIndexOf } from '#core/transcript/positions.ts';
import { useAskedMoment, useAskedTrack } from '#web/product/document/address.ts';
import { FindBar } from '#web/product/document/find-bar.tsx';
import { SaveFailure } from '#web/product/document/save-status.tsx';
import { useFind } from '#web/product/document/use-find.ts';
import { type OpenDocument, useSessionState } from '#web/product/document/use-session.ts';
import { WithDocument } from '#web/product/document/with-document.tsx';
import { usePlaybackOf } from '#web/product/player/playback.ts';
import { PlayerBar } from '#web/product/player/player-bar.tsx';
import { Stage } from '#web/product/player/stage.tsx';
import { type Media, useOwnMedia } from '#web/product/player/use-media.ts';
import { useCommands } from '#web/shared/ui/commands.ts';
import { useFillsWindow } from '#web/shared/ui/page-frame.tsx';
import { ShortcutSheet } from '#web/shared/ui/shortcut-sheet.tsx';
import { Splitter, usePaneSize } from '#web/shared/ui/splitter.tsx';
import { ROW } from './actions.ts';
import { ChecksPanel } from './checks-panel.tsx';
import { editorCommands } from './commands.ts';
import { CueList } from './cue-list/cue-list.tsx';
import { Dialogs } from './dialogs/dialogs.tsx';
import { EditorHeader } from './editor-header.tsx';
import { Editor } from './editor.ts';
import { LookPanel } from './look-panel.tsx';
import { CommandButton, Toolbar } from './toolbar.tsx';
import { useEditor } from './use-editor.ts';
import { useSharedWordsNotice } from './use-shared-words-notice.ts';
import { type Source, useSource } from './use-source.ts';
import { Scope } from './waveform/scope.ts';
import { Waveform } from './waveform/waveform.tsx';

function Preview({ editor, media }: { editor: Editor; media: Media }): ReactNode {
  const cues = useEditor(editor, (each) => each.cues);
  const transcript = useEditor(editor, ({ session }) => session.transcript);
  const track = useEditor(editor, (each) => each.track);
  return (
    <div className="mx-auto w-full max-lg:max-w-[38dvh] lg:has-data-upright:h-full lg:has-data-upright:w-auto">
      <Stage
        fitsUpright
        media={media}
        playback={editor.playback}
        cues={cues}
        language={transcript.language}
        origin={{ transcript, track }}
      />
    </div>
  );
}

interface CuePaneHandle {
  openFind: () => void;
}

interface CuePaneProps {
  editor: Editor;
  workspaceId: string;
  source: Source | undefined;
  ref: Ref<CuePaneHandle>;
}

/** The list and its find bar. They follow each keystroke, which the rest of the screen needn't. */
function CuePane({ editor, workspaceId, source, ref }: CuePaneProps): ReactNode {
  const { session } = editor;
  const words = useSessionState(session, ({ transcript }) => transcript.words);
  const find = useFind(words);

  useImperativeHandle(ref, () => ({ openFind: find.open }), [find.open]);

  const showMatch = useEffectEvent(() => {
    const match = find.matches[find.index];
    if (match) editor.select(cueIndexOf(words, editor.track.cues, match.from));
  });
  useEffect(() => showMatch(), [find.visit]);

  return (
    <>
      <FindBar
        find={find}
        replacing={{ session, workspaceId }}
        onClose={() => editor.select(editor.ref.index, { focus: ROW })}
      />
      <CueList editor={editor} tints={find.tints} source={source} />
    </>
  );
}

/** Keeps the open track in the address, so that a reload comes back to it. */
function useTrackInAddress(editor: Editor): void {
  const [asked, ask] = useAskedTrack();
  const showAsked = useEffectEvent(() => editor.showTrack(asked));
  const askForShown = useEffectEvent(() => ask(editor.view.get().trackId));
  useLayoutEffect(() => {
    showAsked();
    return editor.view.subscribe(() => askForShown());
  }, [editor]);
}

function Workbench(document: OpenDocument): ReactNode {
  const { transcription, session } = document;
  const durationMs = useSessionState(session, ({ transcript }) => transcript.durationMs);
  const media = useOwnMedia(transcription);
  const playback = usePlaybackOf(transcription.id, durationMs);
  const editor = useMemo(() => new Editor(session, playback), [session, playback]);
  const scope = useMemo(() => new Scope(durationMs), [durationMs]);
  useAskedMoment(playback);
  useTrackInAddress(editor);
  useSharedWordsNotice(editor);
  const source = useSource(document);
  const showsLooks = useEditor(editor, ({ view }) => view.get().showsLooks);
  const isVersion = document.choice.translation !== undefined;
  const sidePane = usePaneSize(isVersion ? 'version-side' : 'editor-side', {
    least: 20,
    usual: isVersion ? 28 : 38,
    most: 60,
  });
  const waveformPane = usePaneSize('editor-waveform', { least: 10, usual: 17, most: 45 });
  const sizes = { '--side': `${sidePane.percent}vw`, '--waveform': `${waveformPane.percent}dvh` };

  const [pane, setPane] = useState<CuePaneHandle | null>(null);
  const commands = editorCommands(editor, scope, () => pane?.openFind());
  useCommands(Object.values(commands.groups).flat());
  useFillsWindow();

  return (
    <div className="flex min-h-140 flex-1 basis-0 flex-col" style={sizes as CSSProperties}>
      <EditorHeader {...document} editor={editor} />
      <div className="px-3 pb-2 empty:hidden">
        <SaveFailure session={session} />
      </div>
      <div className="flex min-h-0 flex-1 px-3 max-lg:flex-col max-sm:px-0">
        <div className="flex shrink-0 flex-col gap-3 *:shrink-0 max-lg:has-[video]:pb-2 lg:order-2 lg:w-(--side) lg:overflow-y-auto lg:has-data-upright:flex-row lg:has-data-upright:flex-wrap lg:has-data-upright:items-start lg:has-data-upright:*:last:flex-[1_1_11rem]">
          <Preview editor={editor} media={media} />
          {showsLooks ? (
            <LookPanel editor={editor} workspaceId={transcription.workspace_id} />
          ) : (
            <ChecksPanel
              editor={editor}
              source={source}
              fileName={transcription.original_filename}
            />
          )}
        </div>
        <Splitter
          label="Width of the preview"
          orientation="vertical"
          size={sidePane}
          className="order-1 max-lg:hidden"
        />
        <div className="flex min-h-0 min-w-0 flex-1 flex-col overflow-hidden card max-sm:rounded-none max-sm:border-x-0 max-sm:border-b-0">
          <Toolbar editor={editor} commands={commands} transcription={transcription} />
          <CuePane
            editor={editor}
            workspaceId={transcription.workspace_id}
            source={source}
            ref={setPane}
          />
        </div>
      </div>
      <Splitter
        label="Height of the waveform"
        orientation="horizontal"
        size={waveformPane}
        className="max-sm:hidden"
      />
      <div className="border-t bg-surface">
        <Waveform editor={editor} scope={scope} peaks={media.peaks} />
        <PlayerBar playback={playback} peaks={media.peaks} className="h-14 border-t px-3">
          <span className="contents max-sm:hidden">
            <CommandButton command={commands.playCue} icon={<SquarePlay />} />
          </span>
          <CommandButton command={commands.zoomOut} icon={<ZoomOut />} />
          <CommandButton command={commands.zoomIn} icon={<ZoomIn />} />
          <ShortcutSheet groups={commands.groups} />
        </PlayerBar>
      </div>
      <Dialogs {...document} editor={editor} />
    </div>
  );
}

export function CaptionEditor({ id }: { id: string }): ReactNode {
  return (
    <WithDocument id={id} changes>
      {(document) => <Workbench {...document} />}
    </WithDocument>
  );
}
