import type { ReactNode } from 'react';
import type { Transcript } from '#core/transcript/model.ts';
import { useFind } from '#web/product/document/use-find.ts';
import { usePlaybackOf } from '#web/product/player/playback.ts';
import type { Media } from '#web/product/player/use-media.ts';
import { NoSpeech, Reader } from './reader.tsx';
import { findCommand, TextCard } from './text-card.tsx';
import { TranscriptText } from './transcript-text.tsx';

interface ReadOnlyProps {
  /** Names the recording. */
  mediaKey: string;
  media: Media | undefined;
  transcript: Transcript;
  aside: ReactNode;
  /** Goes above the text. */
  children?: ReactNode;
}

export function ReadOnly({
  mediaKey,
  media,
  transcript,
  aside,
  children,
}: ReadOnlyProps): ReactNode {
  const playback = usePlaybackOf(mediaKey, transcript.durationMs);
  const find = useFind(transcript.words);
  const hasWords = transcript.words.length > 0;
  return (
    <Reader
      transcript={transcript}
      playback={playback}
      media={media}
      commands={[findCommand(find)]}
      aside={hasWords && aside}
    >
      {children}
      <TextCard find={find} isBelowVideo={media?.source?.hasVideo === true}>
        {hasWords ? (
          <TranscriptText
            transcript={transcript}
            playback={playback}
            find={find}
            canSeek={media !== undefined}
          />
        ) : (
          <NoSpeech />
        )}
      </TextCard>
    </Reader>
  );
}
