import type { ComponentType, ReactNode } from 'react';
import { markReviewed } from '#core/edits/review.ts';
import { canEdit, type Role } from '#core/records/roles.ts';
import { useStudio } from '#web/product/clips/use-studio.ts';
import { addressOf } from '#web/product/document/address.ts';
import { useExporter } from '#web/product/document/export-menu.tsx';
import { type OpenDocument, useSessionState } from '#web/product/document/use-session.ts';
import { type Playback, usePlaybackOf } from '#web/product/player/playback.ts';
import { useOwnMedia } from '#web/product/player/use-media.ts';
import { useSettled } from '#web/shared/lib/use-settled.ts';
import { Downloads } from './downloads.tsx';
import { MadeWith } from './made-with.tsx';
import { useMemberMarking } from './marks/marking.ts';
import { Notices } from './reader.tsx';
import { ReviewList } from './review-list.tsx';
import { NameSuggestions } from './speakers/name-suggestions.tsx';
import { SpeakerList } from './speakers/speaker-list.tsx';
import { TranscriptScreen } from './transcript-screen.tsx';

export interface ToolsSlot {
  /** More cards beside the transcript itself. A translation has none. */
  Tools: ComponentType<OpenDocument & { playback: Playback; isEditor: boolean }>;
}

/** The latest revision, with everything that the user's role lets them do to it. */
export function CurrentRevision({
  Tools,
  role,
  ...document
}: OpenDocument & ToolsSlot & { role: Role }): ReactNode {
  const { transcription, choice, session } = document;
  const transcript = useSessionState(session, (state) => state.transcript);
  const media = useOwnMedia(transcription);
  const playback = usePlaybackOf(transcription.id, transcript.durationMs);
  const exporter = useExporter(choice, session);
  const door = useStudio(choice, session);
  const marking = useMemberMarking(transcription.id, role);

  const settledWords = useSettled(transcript.words);

  const isEditor = canEdit(role);
  const isOriginal = !choice.translation;
  const studio = isEditor ? door : undefined;
  const cards = (
    <>
      {isEditor && <SpeakerList {...document} playback={playback} words={settledWords} />}
      {isOriginal && <Tools {...document} playback={playback} isEditor={isEditor} />}
      {isEditor && (
        <ReviewList
          spots={transcript.review}
          playback={playback}
          onChecked={(spot) => session.perform('Mark as checked', (now) => markReviewed(now, spot))}
        />
      )}
      <MadeWith transcript={transcript} />
    </>
  );
  return (
    <TranscriptScreen
      transcript={transcript}
      playback={playback}
      media={media}
      source={{ name: transcription.original_filename, address: addressOf('viewer', choice) }}
      marking={isOriginal ? marking : undefined}
      session={isEditor ? session : undefined}
      studio={studio}
      workspaceId={transcription.workspace_id}
      downloads={
        <Downloads
          {...{ transcript, transcription, exporter, studio }}
          printAddress={addressOf('print', choice)}
        />
      }
      cards={cards}
    >
      <Notices transcript={transcript} />
      {isEditor && isOriginal && transcription.can_remember_voices && (
        <NameSuggestions transcription={transcription} session={session} />
      )}
    </TranscriptScreen>
  );
}
