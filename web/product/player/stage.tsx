import { clsx } from 'clsx';
import { AudioLines, Maximize } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { isRightToLeft } from '#core/languages.ts';
import type { TimeSpan } from '#core/transcript/model.ts';
import { Callout } from '#web/shared/ui/callout.tsx';
import { Skeleton } from '#web/shared/ui/skeleton.tsx';
import { type Playback, usePlayback } from './playback.ts';
import { indexAt } from './timeline.ts';
import type { Media } from './use-media.ts';

interface CaptionProps {
  playback: Playback;
  cues: readonly (TimeSpan & { lines: string[] })[];
  language: string;
  className: string;
  between?: ReactNode;
}

function LiveCaption({ playback, cues, language, className, between }: CaptionProps): ReactNode {
  const cue = cues[usePlayback(playback, ({ positionMs }) => indexAt(cues, positionMs))];
  if (!cue) return between;
  return (
    <p
      data-caption
      lang={language}
      dir={isRightToLeft(language) ? 'rtl' : 'ltr'}
      className={clsx('text-center leading-normal font-medium whitespace-pre-line', className)}
    >
      <span className="rounded-sm bg-stage/85 box-decoration-clone px-[0.4em] py-[0.15em]">
        {cue.lines.join('\n')}
      </span>
    </p>
  );
}

interface StageProps extends Omit<CaptionProps, 'className' | 'between'> {
  media: Media;
}

/** The media element, with the captions as they will appear. */
export function Stage({ media, ...captions }: StageProps): ReactNode {
  const { playback } = captions;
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
      <div className="grid h-28 place-items-center rounded-xl border bg-stage px-3 text-white max-lg:hidden">
        <audio key={signedAt} {...element} />
        <LiveCaption
          {...captions}
          className="text-[0.9375rem]"
          between={<AudioLines className="size-6 opacity-40" />}
        />
      </div>
    );
  }

  function toggleFullScreen(): void {
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : frame.current?.requestFullscreen());
  }
  return (
    <div
      ref={frame}
      className="@container relative aspect-video overflow-hidden rounded-xl bg-stage text-white"
    >
      <video
        key={signedAt}
        {...element}
        playsInline
        className="absolute size-full cursor-pointer"
        onClick={() => playback.toggle()}
      />
      <LiveCaption
        {...captions}
        className="pointer-events-none absolute inset-x-2 bottom-[6%] text-[max(0.8125rem,2.8cqw)]"
      />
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
