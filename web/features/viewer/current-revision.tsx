import { Check, Clapperboard, Pencil } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { markReviewed } from '#core/edits/review.ts';
import type { TimeSpan } from '#core/transcript/model.ts';
import { useStudio } from '#web/product/clips/use-studio.ts';
import { addressOf } from '#web/product/document/address.ts';
import { documentCommands } from '#web/product/document/commands.ts';
import { useExporter } from '#web/product/document/export-menu.tsx';
import { SaveFailure, SaveStatus } from '#web/product/document/save-status.tsx';
import { SelectionBar } from '#web/product/document/selection-bar.tsx';
import { UndoButtons } from '#web/product/document/undo-buttons.tsx';
import { useFind } from '#web/product/document/use-find.ts';
import { type OpenDocument, useSessionState } from '#web/product/document/use-session.ts';
import { type Playback, usePlaybackOf } from '#web/product/player/playback.ts';
import { useOwnMedia } from '#web/product/player/use-media.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Downloads } from './downloads.tsx';
import { EditableText } from './editable-text.tsx';
import { FoldedCards } from './folded-cards.tsx';
import { MadeWith } from './made-with.tsx';
import { NoSpeech, Notices, Reader } from './reader.tsx';
import { ReviewList } from './review-list.tsx';
import { NameSuggestions } from './speakers/name-suggestions.tsx';
import { SpeakerList } from './speakers/speaker-list.tsx';
import { findCommand, TextCard } from './text-card.tsx';

export interface ToolsSlot {
  /** More cards beside the transcript itself. A translation has none. */
  Tools: ComponentType<OpenDocument & { playback: Playback }>;
}

/** The latest revision, with everything that changes it. */
export function CurrentRevision({ Tools, ...document }: OpenDocument & ToolsSlot): ReactNode {
  const { transcription, choice, session } = document;
  const transcript = useSessionState(session, (state) => state.transcript);
  const media = useOwnMedia(transcription);
  const playback = usePlaybackOf(transcription.id, transcript.durationMs);
  const exporter = useExporter(choice, session);
  const studio = useStudio(choice, session);
  const find = useFind(transcript.words);
  const [isEditing, setEditing] = useState(false);

  const hasWords = transcript.words.length > 0;
  const toggleEditing = (): void => setEditing(!isEditing);
  const commands = [
    { label: 'Edit the text, or stop', keys: ['E'], run: toggleEditing },
    findCommand(find),
    ...documentCommands(session, session),
  ];

  const aside = (
    <>
      {hasWords && (
        <Downloads
          transcript={transcript}
          exporter={exporter}
          studio={studio}
          printAddress={addressOf('print', choice)}
        />
      )}
      <FoldedCards>
        {!choice.translation && <Tools {...document} playback={playback} />}
        <SpeakerList {...document} />
        <ReviewList
          spots={transcript.review}
          playback={playback}
          onChecked={(spot) => session.perform('Mark as checked', (now) => markReviewed(now, spot))}
        />
        <MadeWith transcript={transcript} />
      </FoldedCards>
    </>
  );
  const editButton = hasWords && (
    <Button
      variant={isEditing ? 'primary' : 'ghost'}
      size="small"
      icon={isEditing ? <Check /> : <Pencil />}
      onClick={toggleEditing}
    >
      {isEditing ? 'Done' : 'Edit text'}
    </Button>
  );
  const clipButton = (spoken: TimeSpan): ReactNode => (
    <Button
      variant="ghost"
      size="small"
      icon={<Clapperboard />}
      busy={studio.isBusy}
      onClick={() => studio.open(spoken)}
    >
      Make a clip
    </Button>
  );
  const savingControls = (
    <>
      <SaveStatus session={session} />
      <UndoButtons session={session} history={session} />
    </>
  );

  return (
    <Reader
      transcript={transcript}
      playback={playback}
      media={media}
      commands={commands}
      aside={aside}
    >
      <SaveFailure session={session} />
      <Notices transcript={transcript} />
      {transcription.can_remember_voices && !choice.translation && (
        <NameSuggestions transcription={transcription} session={session} />
      )}
      <TextCard
        find={find}
        replacing={{ session, workspaceId: transcription.workspace_id }}
        isBelowVideo={media.source?.hasVideo === true}
        before={editButton}
        after={savingControls}
      >
        {hasWords ? (
          <SelectionBar words={transcript.words} actions={clipButton}>
            <EditableText
              session={session}
              transcript={transcript}
              playback={playback}
              find={find}
              isEditing={isEditing}
              setEditing={setEditing}
            />
          </SelectionBar>
        ) : (
          <NoSpeech />
        )}
      </TextCard>
    </Reader>
  );
}
