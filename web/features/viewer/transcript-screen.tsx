import { Check, Pencil } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Mark } from '#core/records/mark.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { documentCommands } from '#web/product/document/commands.ts';
import { SaveFailure, SaveStatus } from '#web/product/document/save-status.tsx';
import { UndoButtons } from '#web/product/document/undo-buttons.tsx';
import { useFind } from '#web/product/document/use-find.ts';
import type { Playback } from '#web/product/player/playback.ts';
import type { Media } from '#web/product/player/use-media.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { EditableText } from './editable-text.tsx';
import { FoldedCards } from './folded-cards.tsx';
import { MarkList } from './marks/mark-list.tsx';
import { usePassages } from './marks/use-passages.ts';
import { NoSpeech, Reader } from './reader.tsx';
import { SelectionActions, type SelectionTools } from './selection-actions.tsx';
import { findCommand, TextCard } from './text-card.tsx';
import { TranscriptText } from './transcript-text.tsx';

interface TranscriptScreenProps extends SelectionTools {
  transcript: Transcript;
  playback: Playback;
  media: Media | undefined;
  /** For replacing, which can add to its vocabulary. */
  workspaceId?: string;
  downloads: ReactNode;
  /** Beside the text, under the marks. */
  cards?: ReactNode;
  /** Goes above the text. */
  children?: ReactNode;
}

const NO_MARKS: Mark[] = [];

/** A transcript to read and, given a session, to correct. */
export function TranscriptScreen(props: TranscriptScreenProps): ReactNode {
  const { transcript, playback, media, workspaceId, downloads, cards, children, ...tools } = props;
  const { session, marking } = tools;
  const [isEditing, setEditing] = useState(false);
  const toggleEditing = (): void => setEditing(!isEditing);
  const search = useFind(transcript.words);
  const marked = usePassages(transcript, marking?.marks ?? NO_MARKS);
  const tints = useMemo(
    () => new Map([...marked.tints, ...search.tints]),
    [marked.tints, search.tints],
  );
  const find = { ...search, tints };

  const hasWords = transcript.words.length > 0;
  const commands = session
    ? [
        { label: 'Edit the text, or stop', keys: ['E'], run: toggleEditing },
        findCommand(find),
        ...documentCommands(session, session),
      ]
    : [findCommand(find)];
  const aside = (
    <FoldedCards downloads={hasWords && downloads}>
      {marking && <MarkList passages={marked.passages} marking={marking} playback={playback} />}
      {cards}
    </FoldedCards>
  );
  const editButton = session && hasWords && (
    <Button
      variant="primary"
      size="small"
      icon={isEditing ? <Check /> : <Pencil />}
      onClick={toggleEditing}
    >
      {isEditing ? 'Done' : 'Edit text'}
    </Button>
  );
  const savingControls = session && (
    <>
      <SaveStatus session={session} />
      <UndoButtons session={session} history={session} />
    </>
  );
  const text = session ? (
    <EditableText {...{ session, transcript, playback, find, isEditing, setEditing }} />
  ) : (
    <TranscriptText
      transcript={transcript}
      playback={playback}
      find={find}
      canSeek={media !== undefined}
    />
  );

  return (
    <Reader
      transcript={transcript}
      playback={playback}
      media={media}
      commands={commands}
      aside={aside}
    >
      {session && <SaveFailure session={session} />}
      {children}
      <TextCard
        find={find}
        replacing={session && workspaceId ? { session, workspaceId } : undefined}
        isBelowVideo={media?.source?.hasVideo === true}
        before={editButton}
        after={savingControls}
        hint={
          session &&
          isEditing &&
          'Enter splits a turn, Backspace at its start joins it, and Alt with a number gives it to that speaker.'
        }
      >
        {hasWords ? (
          <SelectionActions transcript={transcript} {...tools}>
            {text}
          </SelectionActions>
        ) : (
          <NoSpeech />
        )}
      </TextCard>
    </Reader>
  );
}
