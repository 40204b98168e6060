import { clsx } from 'clsx';
import { MicOff } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { checkCues } from '#core/captions/checks.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { useAskedMoment } from '#web/product/document/address.ts';
import type { Playback } from '#web/product/player/playback.ts';
import { PlayerBar } from '#web/product/player/player-bar.tsx';
import { playerCommands } from '#web/product/player/shortcuts.ts';
import { Stage } from '#web/product/player/stage.tsx';
import type { Media } from '#web/product/player/use-media.ts';
import { Callout } from '#web/shared/ui/callout.tsx';
import { type Command, useCommands } from '#web/shared/ui/commands.ts';
import { EmptyState } from '#web/shared/ui/empty-state.tsx';
import { ShortcutSheet } from '#web/shared/ui/shortcut-sheet.tsx';

export function NoSpeech(): ReactNode {
  return (
    <EmptyState icon={MicOff} title="No speech found">
      This recording seems to hold only silence, noise or music. If someone does speak in it,
      transcribe it again and name the language.
    </EmptyState>
  );
}

export function Notices({ transcript }: { transcript: Transcript }): ReactNode {
  return transcript.notices
    .filter(({ code }) => code !== 'no-speech')
    .map(({ code, message }) => (
      <Callout key={code + message} tone="info">
        {message}
      </Callout>
    ));
}

interface PlayerProps {
  transcript: Transcript;
  playback: Playback;
  media: Media;
}

function CaptionedStage({ transcript: latest, playback, media }: PlayerProps): ReactNode {
  // The text is on screen, and answers to keys, before its captions have been worked out.
  const transcript = useDeferredValue<Transcript | null>(latest, null);
  const cues = useMemo(() => {
    const main = transcript?.tracks[0];
    return main ? checkCues(transcript, main) : [];
  }, [transcript]);
  const track = transcript?.tracks[0];
  return (
    <div
      className={
        media.source?.hasVideo
          ? 'top-0 z-10 mx-auto w-full max-lg:sticky max-lg:max-w-[56dvh]'
          : 'contents'
      }
    >
      <Stage
        media={media}
        playback={playback}
        cues={cues}
        language={latest.language}
        origin={track && { transcript, track }}
        isForReading
      />
    </div>
  );
}

interface ReaderProps extends Omit<PlayerProps, 'media'> {
  /** Left out where the recording is. */
  media: Media | undefined;
  /** What the keys do to the text. */
  commands: Command[];
  /** The cards under the stage. */
  aside: ReactNode;
  children: ReactNode;
}

/** A transcript's text beside its player. */
export function Reader(props: ReaderProps): ReactNode {
  const { transcript, playback, media, commands, aside, children } = props;
  const canPlay = media?.source && !media.hasFailed;
  const playing = canPlay ? playerCommands(playback) : [];
  useAskedMoment(playback);
  useCommands([...playing, ...commands]);

  return (
    <>
      <div
        className={clsx(
          'page-width flex flex-col gap-3 pb-8 lg:grid lg:items-start lg:gap-6',
          media?.source?.hasVideo
            ? 'lg:grid-cols-[minmax(0,1fr)_min(44%,34rem)]'
            : 'lg:grid-cols-[minmax(0,1fr)_25rem]',
        )}
      >
        {/* On a phone this column dissolves, so that a video can stay in view above the text. */}
        <div className="flex flex-col gap-4 max-lg:contents lg:sticky lg:top-4 lg:order-last lg:max-h-[calc(100dvh-6.5rem)] lg:overflow-y-auto lg:*:shrink-0">
          {media && <CaptionedStage transcript={transcript} playback={playback} media={media} />}
          {aside}
        </div>
        <div className="flex flex-col gap-4">{children}</div>
      </div>
      {canPlay && (
        <div className="sticky bottom-0 z-20 mt-auto border-t bg-surface">
          <PlayerBar playback={playback} peaks={media.peaks} className="page-width h-18">
            <ShortcutSheet groups={{ Playing: playing, Text: commands }} />
          </PlayerBar>
        </div>
      )}
    </>
  );
}
