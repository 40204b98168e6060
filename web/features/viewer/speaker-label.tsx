import { ChevronDown } from 'lucide-react';
import type { ReactNode, RefObject } from 'react';
import type { Paragraph } from '#core/transcript/paragraphs.ts';
import { positionOf } from '#core/transcript/positions.ts';
import { joinWords, spansIn } from '#core/transcript/text.ts';
import type { DocumentSession } from '#web/product/document/session/session.ts';
import { SpeakerDot, SpeakerItems, SpeakerMenu } from '#web/product/document/speakers.tsx';
import { countOf } from '#web/shared/lib/format.ts';
import { MenuLabel } from '#web/shared/ui/menu.tsx';

interface ReassignProps {
  session: DocumentSession;
  paragraph: Paragraph;
  /** The paragraph's text area, in which a part may be selected. */
  field: RefObject<HTMLTextAreaElement | null>;
}

/** Rendered only once the menu is open, which is when the selection is read. */
function Reassign({ session, paragraph: { words }, field }: ReassignProps): ReactNode {
  const { selectionStart = 0, selectionEnd = 0 } = field.current ?? {};
  const spans = spansIn(joinWords(words), words);
  const selected = words.filter((_, index) => {
    const { start = 0, end = 0 } = spans[index] ?? {};
    return selectionStart < selectionEnd && start < selectionEnd && end > selectionStart;
  });

  const given = selected.length > 0 ? selected : words;
  const from = positionOf(session.transcript.words, given[0]?.id ?? 0);
  return (
    <>
      <MenuLabel>
        Give {given === words ? 'this paragraph' : `the ${countOf(given.length, 'selected word')}`}{' '}
        to
      </MenuLabel>
      <SpeakerItems session={session} range={{ from, to: from + given.length }} />
    </>
  );
}

interface SpeakerLabelProps extends Omit<ReassignProps, 'session'> {
  speakerIndex: number;
  /** With a session, the label is a menu that reassigns the paragraph. */
  session: DocumentSession | undefined;
}

export function SpeakerLabel({ speakerIndex, session, ...rest }: SpeakerLabelProps): ReactNode {
  const { speaker, words } = rest.paragraph;
  const name = speaker ? (
    <>
      <SpeakerDot index={speakerIndex} />
      <bdi className="font-semibold">{speaker.name}</bdi>
    </>
  ) : (
    <span className="text-muted">{words[0]?.speaker ? 'Change speaker' : 'No speaker'}</span>
  );
  if (!session) return name;

  const trigger = (
    <button type="button" className="-mx-1 flex items-center gap-2 rounded p-1 hover:bg-sunken">
      {name}
      <ChevronDown className="-ms-1 size-3 text-muted" />
    </button>
  );
  return (
    <SpeakerMenu trigger={trigger} session={session} speakerOf={() => speaker}>
      <Reassign session={session} {...rest} />
    </SpeakerMenu>
  );
}
