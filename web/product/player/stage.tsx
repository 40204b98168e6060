import { clsx } from 'clsx';
import { AudioLines, Maximize } from 'lucide-react';
import { type CSSProperties, type ReactNode, useRef, useState } from 'react';
import { Callout } from '#web/shared/ui/callout.tsx';
import { Skeleton } from '#web/shared/ui/skeleton.tsx';
import { Caption, PlacedCaptions, type ShownCue, useCurrentCues } from './captions.tsx';
import { type Playback } from './playback.ts';
import type { Media } from './use-media.ts';

const WIDESCREEN = 16 / 9;

interface CaptionProps {
  playback: Playback;
  cues: readonly ShownCue[];
  language: string;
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

function CaptionsForVideo({ playback, cues, language }: CaptionProps): ReactNode {
  return <PlacedCaptions cues={useCurrentCues(playback, cues)} language={language} />;
}

interface StageProps extends CaptionProps {
  media: Media;
  /** On a wide screen, an upright video takes the height that it is given, and its own shape. */
  fitsUpright?: boolean;
}

/** The media element, with the captions as they will appear. */
export function Stage({ media, fitsUpright, ...captions }: StageProps): ReactNode {
  const { playback } = captions;
  const [shape, setShape] = useState(WIDESCREEN);
  const { source, signedAt, onError } = media;
  const frame = useRef<HTMLDivElement>(null);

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
  if (source === undefined) return <Skeleton className="h-28 rounded-xl" />;
  if (source === null)
    return <Callout tone="info">This file has no copy that can be played.</Callout>;

  const element = { ref: playback.attach, src: source.url, preload: 'metadata', onError };
  if (!source.hasVideo) {
    return (
      <div className="grid h-28 place-items-center overflow-hidden rounded-xl border bg-stage px-3 text-white max-lg:hidden">
        <audio key={signedAt} {...element} />
        <CaptionsForSound {...captions} />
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
        onLoadedMetadata={({ currentTarget: { videoWidth, videoHeight } }) =>
          setShape(videoWidth / videoHeight || WIDESCREEN)
        }
      />
      <div className="@container pointer-events-none absolute inset-0 m-auto aspect-(--shape) w-[min(100cqw,100cqh*var(--shape))]">
        <div
          className={shape < 1 ? 'text-[max(0.6875rem,5.5cqw)]' : 'text-[max(0.8125rem,2.8cqw)]'}
        >
          <CaptionsForVideo {...captions} />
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
