import { clsx } from 'clsx';
import { AudioLines, Maximize } from 'lucide-react';
import { type CSSProperties, type ReactNode, useRef, useState } from 'react';
import { NO_PICTURE } from '#core/clips/framing.ts';
import { fillsPhone, type Size } from '#core/looks/frame.ts';
import type { CaptionTrack, Transcript } from '#core/transcript/model.ts';
import { Callout } from '#web/shared/ui/callout.tsx';
import { Skeleton } from '#web/shared/ui/skeleton.tsx';
import { LookedCaptions } from '../looks/looked-captions.tsx';
import { PhoneGuides } from '../looks/phone-guides.tsx';
import { Caption, PlacedCaptions, type ShownCue, useCurrentCues } from './captions.tsx';
import type { Playback } from './playback.ts';
import { type Media, PREVIEW_COMING } from './use-media.ts';

interface CaptionProps {
  playback: Playback;
  cues: readonly ShownCue[];
  language: string;
  /** What the cues are from. If the track has a look, they are drawn in it. */
  origin: { transcript: Transcript; track: CaptionTrack } | undefined;
}

function CaptionsForSound({ playback, cues, language }: CaptionProps): ReactNode {
  const current = useCurrentCues(playback, cues);
  if (current.length === 0) return <AudioLines className="size-6 opacity-40" />;
  return (
    <div className="text-center text-[0.9375rem]">
      {current.map((shown) => (
        <Caption key={shown.cue.firstWord} shown={shown} language={language} />
      ))}
    </div>
  );
}

function PlainCaptions({ playback, cues, language }: CaptionProps): ReactNode {
  return <PlacedCaptions cues={useCurrentCues(playback, cues)} language={language} />;
}

function CaptionsOver({ picture, ...captions }: CaptionProps & { picture: Size }): ReactNode {
  const { origin, playback } = captions;
  const plain = <PlainCaptions {...captions} />;
  if (!origin?.track.look) return plain;
  return (
    <>
      <LookedCaptions
        {...origin}
        look={origin.track.look}
        picture={picture}
        playback={playback}
        meanwhile={plain}
      />
      {fillsPhone(picture) && <PhoneGuides atFirst={false} />}
    </>
  );
}

/** What stands in while there is nothing to play. */
export function NoMedia({ media }: { media: Media }): ReactNode {
  if (media.hasFailed) {
    return (
      <Callout tone="danger">
        The recording could not be played.{' '}
        <button type="button" className="font-medium underline" onClick={media.retry}>
          Try again
        </button>
      </Callout>
    );
  }
  if (media.source === undefined) return <Skeleton className="h-28 rounded-xl" />;
  if (media.isPreviewComing) return <Callout tone="info">The sound is being prepared.</Callout>;
  return <Callout tone="info">This file has no copy that can be played.</Callout>;
}

interface StageProps extends CaptionProps {
  media: Media;
  /** On a wide screen, an upright video takes the height that it is given, and its own shape. */
  fitsUpright?: boolean;
  /** The text is beside it, so sound with plain captions needs no room. */
  isForReading?: boolean;
}

/** The media element, with the captions as they will appear. */
export function Stage({ media, fitsUpright, isForReading, ...captions }: StageProps): ReactNode {
  const { playback } = captions;
  const [picture, setPicture] = useState(NO_PICTURE);
  const shape = picture.width / picture.height;
  const { source, signedAt, onError } = media;
  const frame = useRef<HTMLDivElement>(null);

  if (isForReading && source === undefined && !media.hasFailed) return null;
  if (!source || media.hasFailed) return <NoMedia media={media} />;

  const element = { ref: playback.attach, src: source.url, preload: 'metadata', onError };
  if (!source.hasVideo) {
    const hasLook = captions.origin?.track.look !== undefined;
    const isUnseen = isForReading && !hasLook && !media.isPreviewComing;
    return (
      <div
        className={clsx(
          'relative grid place-items-center overflow-hidden rounded-xl border px-3 text-white max-lg:hidden',
          hasLook ? 'aspect-video bg-[#33465f]' : 'h-28 bg-stage',
          isUnseen && 'hidden',
        )}
      >
        <audio key={signedAt} {...element} />
        {hasLook ? (
          <CaptionsOver picture={NO_PICTURE} {...captions} />
        ) : (
          <CaptionsForSound {...captions} />
        )}
        {media.isPreviewComing && (
          <p role="status" className="absolute start-3 top-2 text-xs text-white/80">
            {PREVIEW_COMING}
          </p>
        )}
      </div>
    );
  }

  const isUpright = fitsUpright && shape < 1;
  function toggleFullScreen(): void {
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : frame.current?.requestFullscreen());
  }
  return (
    <div
      ref={frame}
      data-upright={isUpright || undefined}
      className={clsx(
        'relative aspect-video overflow-hidden rounded-xl bg-stage text-white [container-type:size]',
        isUpright && 'lg:aspect-(--shape) lg:h-full',
      )}
      style={{ '--shape': shape } as CSSProperties}
    >
      <video
        key={signedAt}
        {...element}
        playsInline
        className="absolute size-full cursor-pointer"
        onClick={() => playback.toggle()}
        onLoadedMetadata={({ currentTarget: { videoWidth: width, videoHeight: height } }) =>
          setPicture(width > 0 ? { width, height } : NO_PICTURE)
        }
      />
      <div className="@container pointer-events-none absolute inset-0 m-auto aspect-(--shape) w-[min(100cqw,100cqh*var(--shape))]">
        <div
          className={shape < 1 ? 'text-[max(0.6875rem,5.5cqw)]' : 'text-[max(0.8125rem,2.8cqw)]'}
        >
          <CaptionsOver picture={picture} {...captions} />
        </div>
      </div>
      {document.fullscreenEnabled && (
        <button
          type="button"
          aria-label="Full screen"
          className="absolute end-2 top-2 rounded-lg bg-stage/70 p-2 hover:bg-stage"
          onClick={toggleFullScreen}
        >
          <Maximize />
        </button>
      )}
    </div>
  );
}
