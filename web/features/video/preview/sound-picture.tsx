import { type ReactNode, useEffect, useRef } from 'react';
import type { ClipClock } from '#core/clips/clip-clock.ts';
import { BACKDROP_BRIGHTNESS, hasDarkBars, soundBars } from '#core/clips/sound-bars.ts';
import type { Size } from '#core/looks/frame.ts';
import type { Peaks } from '#core/media/peaks.ts';
import type { Playback } from '#web/product/player/playback.ts';

interface SoundPictureProps {
  colour: string;
  imageUrl: string | undefined;
  frame: Size;
  peaks: Peaks | undefined;
  playback: Playback;
  clock: ClipClock;
}

/** What a recording with no picture is rendered as. */
export function SoundPicture(props: SoundPictureProps): ReactNode {
  const { colour, imageUrl, frame, peaks, playback, clock } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const barColour = hasDarkBars(colour, imageUrl !== undefined) ? '#131313' : '#ffffff';

  useEffect(() => {
    function draw(): void {
      const context = canvas.current?.getContext('2d');
      if (!context || !peaks) return;
      const clipMs = clock.toClip(playback.state.get().positionMs);
      context.reset();
      for (const bar of soundBars(peaks, frame, clipMs, (ms) => clock.toSource(ms))) {
        context.roundRect(bar.x, bar.y, bar.width, bar.height, bar.width / 2);
      }
      context.fillStyle = barColour;
      context.fill();
    }
    draw();
    return playback.state.subscribe(draw);
  }, [peaks, frame, playback, clock, barColour]);

  return (
    <div className="absolute inset-0" style={{ background: colour }}>
      {imageUrl && (
        <img
          src={imageUrl}
          alt=""
          className="absolute size-full object-cover"
          style={{ filter: `brightness(${BACKDROP_BRIGHTNESS})` }}
        />
      )}
      <canvas ref={canvas} {...frame} className="absolute size-full" />
    </div>
  );
}
