import { useMutation } from '@tanstack/react-query';
import { Clapperboard, Highlighter, MessageSquare, Quote, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { giveToNumber } from '#core/edits/turns.ts';
import { anchorOf } from '#core/marks/anchors.ts';
import { quoteOf } from '#core/marks/passages.ts';
import type { Anchor } from '#core/records/mark.ts';
import type { TimeSpan, Transcript } from '#core/transcript/model.ts';
import type { Range } from '#core/transcript/positions.ts';
import { isRun } from '#core/transcript/runs.ts';
import { shownSpeakers } from '#core/transcript/speakers.ts';
import type { StudioDoor } from '#web/product/clips/use-studio.ts';
import { attempt } from '#web/product/document/attempt.ts';
import { SelectionBar } from '#web/product/document/selection-bar.tsx';
import type { DocumentSession } from '#web/product/document/session/session.ts';
import { SpeakerItems } from '#web/product/document/speakers.tsx';
import { copyText } from '#web/shared/lib/clipboard.ts';
import { formatClock } from '#web/shared/lib/format.ts';
import { Button, type ButtonProps } from '#web/shared/ui/button.tsx';
import { useCommands } from '#web/shared/ui/commands.ts';
import { Menu, MenuLabel } from '#web/shared/ui/menu.tsx';
import { CommentDialog } from './marks/comment-dialog.tsx';
import type { Marking } from './marks/marking.ts';

export interface SelectionTools {
  /** What a quote says that it is from. */
  source: { name: string; address: string };
  marking?: Marking;
  session?: DocumentSession;
  studio?: StudioDoor;
}

const NUMBER_KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];

const deselect = (): void => document.getSelection()?.removeAllRanges();

function Action({ children, ...button }: ButtonProps): ReactNode {
  return (
    <Button variant="ghost" size="small" className="max-sm:h-10 max-sm:px-3" {...button}>
      <span className="max-sm:sr-only">{children}</span>
    </Button>
  );
}

function SpeakerAction({ session, range }: { session: DocumentSession; range: Range }): ReactNode {
  function give(key: string): void {
    if (attempt(session, 'Change speaker', (now) => giveToNumber(now, range, Number(key))))
      deselect();
  }
  useCommands(
    NUMBER_KEYS.map((key) => ({ label: `Speaker ${key}`, keys: [key], run: () => give(key) })),
  );
  return (
    <Menu trigger={<Action icon={<UserRound />}>Speaker</Action>}>
      <MenuLabel>Or press a speaker's number</MenuLabel>
      <SpeakerItems session={session} range={range} />
    </Menu>
  );
}

function citation(
  transcript: Transcript,
  { from, to }: Range,
  { name, address }: SelectionTools['source'],
): string {
  const { text, speakers, startMs } = quoteOf(
    transcript.words.slice(from, to),
    shownSpeakers(transcript),
  );
  const link = new URL(address, window.location.href);
  link.searchParams.set('t', String(startMs / 1000));
  return `“${text}”\n— ${[...speakers, name, formatClock(startMs)].join(', ')}\n${link.href}`;
}

/** Offers what this reader can do with the text that they select in `children`. */
export function SelectionActions(
  props: SelectionTools & { transcript: Transcript; children: ReactNode },
): ReactNode {
  const { transcript, source, marking, session, studio, children } = props;
  const { highlight, comment } = marking ?? {};
  const [commented, setCommented] = useState<Anchor>();
  const highlighting = useMutation({
    mutationFn: highlight,
    onSuccess: deselect,
    meta: { failure: 'Failed to save the highlight' },
  });

  function actions(spoken: TimeSpan, range: Range): ReactNode {
    const selected = transcript.words.slice(range.from, range.to);
    if (!isRun(selected)) return null;
    return (
      <>
        {highlight && (
          <Action
            icon={<Highlighter />}
            busy={highlighting.isPending}
            onClick={() => highlighting.mutate(anchorOf(selected))}
          >
            Highlight
          </Action>
        )}
        {comment && (
          <Action icon={<MessageSquare />} onClick={() => setCommented(anchorOf(selected))}>
            Comment
          </Action>
        )}
        <Action
          icon={<Quote />}
          onClick={() => void copyText(citation(transcript, range, source), 'Quote')}
        >
          Copy quote
        </Action>
        {studio && (
          <Action icon={<Clapperboard />} busy={studio.isBusy} onClick={() => studio.open(spoken)}>
            Make a clip
          </Action>
        )}
        {session && <SpeakerAction session={session} range={range} />}
      </>
    );
  }
  return (
    <>
      <SelectionBar words={transcript.words} actions={actions}>
        {children}
      </SelectionBar>
      {commented && comment && (
        <CommentDialog
          title="Comment"
          quote={commented.quote}
          send={(text) => comment(commented, text)}
          onClose={() => setCommented(undefined)}
        />
      )}
    </>
  );
}
