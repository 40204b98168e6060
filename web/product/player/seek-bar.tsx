import { type ReactNode, useCallback, useMemo, useState } from 'react';
import type { Peaks } from '#core/media/peaks.ts';
import { formatClock } from '#web/shared/lib/format.ts';
import { type Playback, usePlayback } from './playback.ts';
import { barsOf } from './waveform-bars.ts';

const HEIGHT = 40;
const BAR_PITCH = 4;
const BAR_WIDTH = 2;
/** The position is drawn in this many steps, which is finer than a pixel. */
const STEPS = 2000;

/** An SVG path of upright strokes or, without peaks, one flat line. */
function outlineOf(peaks: Peaks | undefined, width: number): string {
  if (!peaks) return `M0 ${HEIGHT / 2}h${width}`;
  const count = Math.floor(width / BAR_PITCH);
  const strokes = barsOf(peaks.heights, count).map((bar, index) => {
    const length = bar * (HEIGHT - 2 * BAR_WIDTH);
    return `M${(index + 0.5) * BAR_PITCH} ${(HEIGHT - length) / 2}v${length}`;
  });
  return strokes.join('');
}

interface SeekBarProps {
  playback: Playback;
  peaks: Peaks | undefined;
}

/** The waveform, under an invisible range input that gives it dragging, touch and a name. */
export function SeekBar({ playback, peaks }: SeekBarProps): ReactNode {
  const { durationMs } = playback;
  const step = usePlayback(playback, ({ positionMs }) =>
    Math.round((STEPS * positionMs) / Math.max(1, durationMs)),
  );

  const [width, setWidth] = useState(0);
  const measure = useCallback((element: HTMLDivElement) => {
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const outline = useMemo(
    () => <path d={outlineOf(peaks, width)} strokeWidth={BAR_WIDTH} strokeLinecap="round" />,
    [peaks, width],
  );

  return (
    <div
      ref={measure}
      className="relative min-w-0 flex-1 rounded-sm outline-offset-2 outline-brand has-focus-visible:outline-2"
      style={{ height: HEIGHT }}
    >
      <svg aria-hidden className="absolute size-full stroke-line-strong">
        {outline}
      </svg>
      <svg
        aria-hidden
        className="absolute h-full border-e-2 border-brand stroke-brand"
        style={{ width: `${(100 * step) / STEPS}%` }}
      >
        {outline}
      </svg>
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={`${formatClock((durationMs * step) / STEPS)} of ${formatClock(durationMs)}`}
        max={STEPS}
        value={step}
        onChange={({ target }) => playback.seek((durationMs * target.valueAsNumber) / STEPS)}
        className="absolute size-full cursor-pointer appearance-none opacity-0 [&::-moz-range-thumb]:w-0 [&::-webkit-slider-thumb]:size-px [&::-webkit-slider-thumb]:appearance-none"
      />
    </div>
  );
}
