// The parts of the waveform that are only drawn: the sound, the ruler and the words.
import { memo, type ReactNode, useMemo } from 'react';
import type { Peaks } from '#core/media/peaks.ts';
import type { TimeSpan, Word } from '#core/transcript/model.ts';
import { countWhile } from '#core/transcript/runs.ts';
import { formatClock } from '#web/shared/lib/format.ts';
import { endOf, type Extent } from './scope.ts';

/** Below this, a recording is silence, and isn't stretched to look like sound. */
const QUIETEST = 0.01;
const TICKS_MS = [1000, 2000, 5000, 10_000, 15_000, 30_000];
const LEAST_TICK_PIXELS = 90;
/** Zoomed out further than this, words are too narrow to read or to snap to by eye. */
const WORDS_UP_TO_MS_PER_PIXEL = 24;
/** A word that has less room than this for each letter shows only where it starts. */
const LETTER_PIXELS = 5;

/** Where a span stands in the waveform, as a style. */
export function placeOf(
  span: TimeSpan,
  { startMs, msPerPixel }: Extent,
): { left: number; width: number } {
  return {
    left: (span.startMs - startMs) / msPerPixel,
    width: (span.endMs - span.startMs) / msPerPixel,
  };
}

/** An outline from -1 to 1, with a point for each pixel. Quiet sounds are lifted to be seen. */
function outlineOf({ heights, perSecond }: Peaks, loudest: number, extent: Extent): string {
  // Columns are counted from the recording's start, so that they don't shimmer as it is panned.
  const firstColumn = Math.floor(extent.startMs / extent.msPerPixel);
  const peaksPerColumn = (extent.msPerPixel * perSecond) / 1000;
  const levels = Array.from({ length: extent.width + 1 }, (_, x) => {
    const from = Math.floor((firstColumn + x) * peaksPerColumn);
    const to = Math.max(from + 1, Math.floor((firstColumn + x + 1) * peaksPerColumn));
    const peak = Math.max(0, ...heights.subarray(from, to));
    return Math.max(0.01, (peak / loudest) ** 0.7).toFixed(2);
  });
  const top = levels.map((level, x) => `${x},-${level}`);
  const bottom = levels.map((level, x) => `${x},${level}`).reverse();
  return [...top, ...bottom].join(' ');
}

export const Sound = memo(function Sound({
  peaks,
  extent,
}: {
  peaks: Peaks;
  extent: Extent;
}): ReactNode {
  const loudest = useMemo(() => peaks.heights.reduce((a, b) => Math.max(a, b), QUIETEST), [peaks]);
  return (
    <svg
      viewBox={`0 -1 ${extent.width} 2`}
      preserveAspectRatio="none"
      className="absolute top-11 h-[calc(100%-4rem)] w-full fill-muted/55 max-sm:top-10 max-sm:h-[calc(100%-2.5rem)]"
    >
      <polygon points={outlineOf(peaks, loudest, extent)} />
    </svg>
  );
});

export const Ruler = memo(function Ruler({ extent }: { extent: Extent }): ReactNode {
  const { startMs, msPerPixel } = extent;
  const tickMs = TICKS_MS.find((ms) => ms / msPerPixel >= LEAST_TICK_PIXELS) ?? 60_000;
  const first = Math.floor(startMs / tickMs);
  const count = Math.ceil(endOf(extent) / tickMs) - first;
  return Array.from({ length: count }, (_, index) => (first + index) * tickMs).map((ms) => (
    <span
      key={ms}
      className="absolute top-0 border-s border-line-strong ps-1 text-[0.6875rem]/5 text-muted tabular-nums"
      style={{ left: (ms - startMs) / msPerPixel }}
    >
      {formatClock(ms)}
    </span>
  ));
});

export const Words = memo(function Words(props: {
  words: readonly Word[];
  extent: Extent;
}): ReactNode {
  const { words, extent } = props;
  if (extent.msPerPixel > WORDS_UP_TO_MS_PER_PIXEL) return null;
  const from = countWhile(words, (word) => word.endMs <= extent.startMs);
  const to = countWhile(words, (word) => word.startMs < endOf(extent));
  return words.slice(from, to).map((word, offset) => {
    const untilMs = words[from + offset + 1]?.startMs ?? endOf(extent);
    const place = placeOf({ startMs: word.startMs, endMs: untilMs }, extent);
    return (
      <span
        key={word.id}
        className="absolute bottom-0 h-5 overflow-hidden border-s border-line-strong ps-0.5 text-[0.625rem]/5 whitespace-nowrap text-muted max-sm:hidden"
        style={place}
      >
        {place.width >= word.text.length * LETTER_PIXELS && word.text}
      </span>
    );
  });
});

export const Shots = memo(function Shots({
  shotsMs = [],
  extent,
}: {
  shotsMs?: readonly number[];
  extent: Extent;
}): ReactNode {
  const from = countWhile(shotsMs, (ms) => ms < extent.startMs);
  const to = countWhile(shotsMs, (ms) => ms < endOf(extent));
  return shotsMs
    .slice(from, to)
    .map((ms) => (
      <span
        key={ms}
        data-shot={ms}
        className="pointer-events-none absolute inset-y-0 z-1 border-s-2 border-dashed border-ink/60"
        style={{ left: (ms - extent.startMs) / extent.msPerPixel - 1 }}
      />
    ));
});
