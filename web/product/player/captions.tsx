import { clsx } from 'clsx';
import { type CSSProperties, Fragment, type ReactNode, useMemo } from 'react';
import { BOTTOM } from '#core/captions/placement.ts';
import { styledLines } from '#core/captions/render-cues.ts';
import { runsRightToLeft } from '#core/formats/invisible-marks.ts';
import type { Cue, Placement, TimeSpan, Word } from '#core/transcript/model.ts';
import { type StyledLine, textOf } from '#core/transcript/styles.ts';
import { type Playback, usePlayback } from './playback.ts';
import { indexAt } from './timeline.ts';

export interface ShownCue extends TimeSpan {
  cue: Cue;
  words: Word[];
}

/** Where each anchor is when a cue gives no point, and how much of the text lies before it. */
const ANCHORS = {
  top: { at: 6, before: 0 },
  middle: { at: 50, before: 50 },
  bottom: { at: 94, before: 100 },
  left: { at: 4, before: 0 },
  centre: { at: 50, before: 50 },
  right: { at: 96, before: 100 },
};

/** Every cue that is on screen now. */
export function useCurrentCues(playback: Playback, cues: readonly ShownCue[]): ShownCue[] {
  const outlasting = useMemo(
    () =>
      [...cues.keys()].filter(
        (index) => (cues[index]?.endMs ?? 0) > (cues[index + 1]?.startMs ?? Infinity),
      ),
    [cues],
  );
  const indices = usePlayback(playback, ({ positionMs }) => {
    const isShowing = (cue: ShownCue | undefined): boolean =>
      cue !== undefined && cue.startMs <= positionMs && positionMs < cue.endMs;
    return [
      ...new Set([
        ...outlasting.filter((index) => isShowing(cues[index])),
        indexAt(cues, positionMs),
      ]),
    ].join();
  });
  return indices.split(',').flatMap((index) => cues[Number(index)] ?? []);
}

function Runs({ line }: { line: StyledLine }): ReactNode {
  return line.map(({ text, style }, index) => (
    <span
      key={index}
      className={clsx(
        style.italic && 'italic',
        style.bold && 'font-extrabold',
        style.underline && 'underline',
      )}
      style={{ color: style.colour }}
    >
      {text}
    </span>
  ));
}

export function Caption({ shown, language }: { shown: ShownCue; language: string }): ReactNode {
  const lines = styledLines(shown.words, shown.cue);
  const isRightToLeft = lines.some((line) => runsRightToLeft(textOf(line), language));
  return (
    <p
      data-caption
      lang={language}
      dir={isRightToLeft ? 'rtl' : 'ltr'}
      className="leading-normal font-medium whitespace-pre-line"
    >
      <span className="rounded-sm bg-stage/85 box-decoration-clone px-[0.4em] py-[0.15em]">
        {lines.map((line, index) => (
          <Fragment key={index}>
            {index > 0 && '\n'}
            <Runs line={line} />
          </Fragment>
        ))}
      </span>
    </p>
  );
}

function positionOf({
  row,
  side,
  x = ANCHORS[side].at,
  y = ANCHORS[row].at,
}: Placement): CSSProperties {
  return {
    left: `${x}%`,
    top: `${y}%`,
    translate: `-${ANCHORS[side].before}% -${ANCHORS[row].before}%`,
    textAlign: side === 'centre' ? 'center' : side,
  };
}

/** Each cue in its place over a picture. Those in one place stand above one another. */
export function PlacedCaptions({
  cues,
  language,
}: {
  cues: readonly ShownCue[];
  language: string;
}): ReactNode {
  const placeOf = ({ cue }: ShownCue): string =>
    JSON.stringify(positionOf(cue.placement ?? BOTTOM));
  const places = new Map(cues.map((shown) => [placeOf(shown), shown.cue.placement ?? BOTTOM]));
  return [...places].map(([place, placement]) => (
    <div key={place} className="absolute w-max max-w-[92%]" style={positionOf(placement)}>
      {cues
        .filter((shown) => placeOf(shown) === place)
        .map((shown) => (
          <Caption key={shown.cue.firstWord} shown={shown} language={language} />
        ))}
    </div>
  ));
}
