import { Pause, Play } from 'lucide-react';
import { type CSSProperties, type ReactNode, type SyntheticEvent, useMemo, useState } from 'react';
import type { ClipClock } from '#core/clips/clip-clock.ts';
import type { Clip } from '#core/clips/clip.ts';
import { frameSize, NO_PICTURE } from '#core/clips/framing.ts';
import { USUAL_LOOK } from '#core/looks/built-in-looks.ts';
import { fillsPhone } from '#core/looks/frame.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { LookedCaptions } from '#web/product/looks/looked-captions.tsx';
import { PhoneGuides } from '#web/product/looks/phone-guides.tsx';
import { type Playback, usePlayback } from '#web/product/player/playback.ts';
import { NoMedia } from '#web/product/player/stage.tsx';
import { type Media, PREVIEW_COMING } from '#web/product/player/use-media.ts';
import { formatClock } from '#web/shared/lib/format.ts';
import { Callout } from '#web/shared/ui/callout.tsx';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { FramedVideo } from './framed-video.tsx';
import { SoundPicture } from './sound-picture.tsx';

const STEP_MS = 50;

interface Playing {
  playback: Playback;
  clock: ClipClock;
}

function Transport({ playback, clock }: Playing): ReactNode {
  const isPlaying = usePlayback(playback, (state) => state.isPlaying);
  const ms = usePlayback(
    playback,
    ({ positionMs }) => STEP_MS * Math.round(clock.toClip(positionMs) / STEP_MS),
  );
  return (
    <div className="flex items-center gap-3">
      <IconButton
        label={isPlaying ? 'Pause' : 'Play'}
        variant="primary"
        size="round"
        icon={isPlaying ? <Pause fill="currentColor" /> : <Play fill="currentColor" />}
        onClick={() => playback.toggle()}
      />
      <input
        type="range"
        aria-label="Time in the clip"
        aria-valuetext={formatClock(ms)}
        max={Math.max(0, clock.durationMs - 1)}
        step={STEP_MS}
        value={ms}
        className="h-6 min-w-0 flex-1 accent-action"
        onChange={({ target }) => playback.seek(clock.toSource(target.valueAsNumber))}
      />
      <p className="text-xs whitespace-nowrap text-muted tabular-nums">
        <span className="font-medium text-ink">{formatClock(ms)}</span> /{' '}
        {formatClock(clock.durationMs)}
      </p>
    </div>
  );
}

interface ClipPreviewProps extends Playing {
  clip: Clip;
  /** On the clip's clock. */
  captions: Transcript | undefined;
  media: Media;
  backdropUrl: string | null;
  onChange: (part: Partial<Clip>) => void;
}

/** The clip as it will be rendered. */
export function ClipPreview({
  clip,
  captions,
  media,
  backdropUrl,
  onChange,
  ...playing
}: ClipPreviewProps): ReactNode {
  const { framing, backdrop } = clip;
  const [picture, setPicture] = useState(NO_PICTURE);
  const frame = useMemo(() => frameSize(picture, framing.aspect), [picture, framing.aspect]);
  const { source, signedAt, onError } = media;
  if (!source || media.hasFailed) return <NoMedia media={media} />;

  const element = { ref: playing.playback.attach, src: source.url, preload: 'auto', onError };
  const onLoadedMetadata = ({ currentTarget: video }: SyntheticEvent<HTMLVideoElement>): void =>
    setPicture(
      video.videoWidth > 0 ? { width: video.videoWidth, height: video.videoHeight } : NO_PICTURE,
    );
  const track = captions?.tracks[0];

  return (
    <section aria-label="Preview" className="flex min-h-0 flex-1 flex-col gap-3">
      {media.isPreviewComing && (
        <Callout tone="info">{PREVIEW_COMING} It can be exported meanwhile.</Callout>
      )}
      <div
        className="grid min-h-0 place-items-center [container-type:size] max-lg:h-[min(48dvh,100vw/var(--shape))] lg:flex-1"
        style={{ '--shape': frame.width / frame.height } as CSSProperties}
      >
        <div
          data-frame
          className="relative aspect-(--shape) w-[min(100cqw,100cqh*var(--shape))] overflow-hidden rounded-xl bg-stage [container-type:size]"
        >
          {source.hasVideo ? (
            <FramedVideo
              key={signedAt}
              element={{ ...element, onLoadedMetadata }}
              {...{ picture, frame, framing }}
              onFocus={(focus) => onChange({ framing: { ...framing, focus } })}
            />
          ) : (
            <audio key={signedAt} {...element} />
          )}
          {!source.hasVideo && !media.isPreviewComing && (
            <SoundPicture
              colour={backdrop.colour}
              imageUrl={(backdrop.usesImage && backdropUrl) || undefined}
              frame={frame}
              peaks={media.peaks}
              {...playing}
            />
          )}
          {track && (
            <LookedCaptions
              transcript={captions}
              track={track}
              look={track.look ?? USUAL_LOOK}
              picture={frame}
              {...playing}
            />
          )}
          {fillsPhone(frame) && <PhoneGuides atFirst />}
        </div>
      </div>
      <Transport {...playing} />
    </section>
  );
}
