import {
  Bold,
  Italic,
  ListPlus,
  Merge,
  MoveHorizontal,
  Scissors,
  Search,
  Trash2,
  TriangleAlert,
  Underline,
  UserRound,
  WandSparkles,
  WrapText,
} from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { countProblems } from '#core/captions/checks.ts';
import { wordRangeOf } from '#core/edits/track-access.ts';
import type { Transcription } from '#core/records/transcription.ts';
import type { Speaker } from '#core/transcript/model.ts';
import { SpeakerItems, SpeakerMenu } from '#web/product/document/speakers.tsx';
import { countOf } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { type Command, showKeys } from '#web/shared/ui/commands.ts';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { MenuLabel } from '#web/shared/ui/menu.tsx';
import type { EditorCommands } from './commands.ts';
import type { Editor } from './editor.ts';
import { FramesMenu } from './frames-menu.tsx';
import { ColourMenu, PlacementMenu } from './style-menus.tsx';
import { useEditor } from './use-editor.ts';

/** Leaves the caret in the text, which is where Split needs it. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

interface CommandButtonProps {
  command: Command;
  icon: ReactNode;
  disabled?: boolean;
}

export function CommandButton({ command, ...button }: CommandButtonProps): ReactNode {
  const label = `${command.label} (${showKeys(command.keys[0] ?? '')})`;
  return <IconButton label={label} onMouseDown={keepFocus} onClick={command.run} {...button} />;
}

function Divider(): ReactNode {
  return <span className="mx-0.5 h-5 w-px shrink-0 bg-line" />;
}

function firstSpeakerOf({ session: { transcript }, range }: Editor): Speaker | undefined {
  const word = transcript.words[wordRangeOf(transcript, range).from];
  return transcript.speakers.find(({ id }) => id === word?.speaker);
}

function Speakers({ editor }: { editor: Editor }): ReactNode {
  const { session, range } = editor;
  return (
    <>
      <MenuLabel>Give {countOf(range.to - range.from, 'cue')} to</MenuLabel>
      <SpeakerItems session={session} range={wordRangeOf(session.transcript, range)} />
    </>
  );
}

export function Toolbar({
  editor,
  commands,
  transcription,
}: {
  editor: Editor;
  commands: EditorCommands;
  transcription: Transcription;
}): ReactNode {
  const isEmpty = useEditor(editor, ({ cues }) => cues.length === 0);
  const problems = useEditor(editor, ({ cues }) => countProblems(cues));
  return (
    <div
      role="group"
      aria-label="Cue tools"
      className="relative flex shrink-0 items-center overflow-x-auto border-b p-1"
    >
      <CommandButton command={commands.split} icon={<Scissors />} disabled={isEmpty} />
      <CommandButton command={commands.merge} icon={<Merge />} disabled={isEmpty} />
      <CommandButton command={commands.insert} icon={<ListPlus />} />
      <CommandButton command={commands.remove} icon={<Trash2 />} disabled={isEmpty} />
      <SpeakerMenu
        trigger={<IconButton label="Change the speaker" icon={<UserRound />} disabled={isEmpty} />}
        session={editor.session}
        speakerOf={() => firstSpeakerOf(editor)}
      >
        <Speakers editor={editor} />
      </SpeakerMenu>
      <Divider />
      <CommandButton command={commands.italic} icon={<Italic />} disabled={isEmpty} />
      <CommandButton command={commands.bold} icon={<Bold />} disabled={isEmpty} />
      <CommandButton command={commands.underline} icon={<Underline />} disabled={isEmpty} />
      <ColourMenu editor={editor} disabled={isEmpty} />
      <PlacementMenu editor={editor} disabled={isEmpty} />
      <Divider />
      <FramesMenu editor={editor} transcription={transcription} />
      <CommandButton command={commands.move} icon={<MoveHorizontal />} disabled={isEmpty} />
      <CommandButton command={commands.find} icon={<Search />} />
      <Button variant="ghost" size="small" icon={<WrapText />} onClick={commands.reflow.run}>
        Re-flow
      </Button>
      {problems > 0 && (
        <div className="flex gap-1 max-sm:order-first sm:ms-auto sm:ps-2">
          <Button
            variant="ghost"
            size="small"
            icon={<TriangleAlert className="text-warning-ink" />}
            onClick={commands.nextProblem.run}
          >
            <span className="max-2xl:sr-only">Next problem</span>
            <span className="rounded-full bg-warning-soft px-1.5 text-xs/5 text-warning-ink tabular-nums">
              {problems}
            </span>
          </Button>
          <Button
            size="small"
            icon={<WandSparkles className="text-muted" />}
            onClick={commands.fixAll.run}
          >
            Fix all
          </Button>
        </div>
      )}
    </div>
  );
}
