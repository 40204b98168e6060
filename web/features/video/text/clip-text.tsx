import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useCallback, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import type { Clip } from '#core/clips/clip.ts';
import { BREATH_MS, extentOf } from '#core/clips/kept-spans.ts';
import { findFillers } from '#core/edits/fillers.ts';
import { isRightToLeft } from '#core/languages.ts';
import type { TimeSpan, Transcript } from '#core/transcript/model.ts';
import { paragraphsOf } from '#core/transcript/paragraphs.ts';
import { shownSpeakers } from '#core/transcript/speakers.ts';
import { type Playback, usePlayback } from '#web/product/player/playback.ts';
import { indexAt, indexStartedBy } from '#web/product/player/timeline.ts';
import { ClipParagraph } from './clip-paragraph.tsx';

/** A selection can reach only as far as paragraphs are drawn. */
const PARAGRAPHS_BEYOND_VIEW = 30;

interface ClipTextProps {
  transcript: Transcript;
  clip: Clip;
  playback: Playback;
  onStrike: (spoken: TimeSpan, isOut: boolean) => void;
}

/** The whole transcript, with the clip marked in it. */
export function ClipText({ transcript, clip, playback, onStrike }: ClipTextProps): ReactNode {
  const { words, language, durationMs } = transcript;
  const { startMs, endMs, struck, dropsFillers } = clip;
  const paragraphs = useMemo(
    () => paragraphsOf({ words, speakers: shownSpeakers(transcript) }),
    [words, transcript],
  );
  const extent = useMemo(
    () => extentOf({ startMs, endMs }, durationMs),
    [startMs, endMs, durationMs],
  );
  const dropped = useMemo(
    () => new Set(dropsFillers ? findFillers(transcript).flatMap((at) => words[at]?.id ?? []) : []),
    [dropsFillers, transcript, words],
  );
  const seek = useCallback((ms: number) => playback.seek(ms), [playback]);

  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- it renders again by itself
  const virtualizer = useVirtualizer({
    count: paragraphs.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => 44 + 30 * Math.ceil((paragraphs[index]?.words.length ?? 0) / 9),
    overscan: PARAGRAPHS_BEYOND_VIEW,
  });

  const wordIndex = usePlayback(playback, ({ positionMs }) => indexAt(words, positionMs));
  const current = usePlayback(playback, ({ positionMs }) =>
    indexStartedBy(paragraphs, Math.max(positionMs, startMs + BREATH_MS)),
  );
  const follow = useEffectEvent(() => virtualizer.scrollToIndex(Math.max(0, current)));
  useEffect(() => follow(), [current]);

  const rows = virtualizer.getVirtualItems();
  return (
    <div
      ref={scroller}
      role="group"
      aria-label="Words"
      tabIndex={0}
      className="h-full overflow-y-auto px-3 -outline-offset-2 [overflow-anchor:none]"
    >
      <div
        lang={language}
        dir={isRightToLeft(language) ? 'rtl' : 'ltr'}
        style={{ height: virtualizer.getTotalSize(), paddingTop: rows[0]?.start }}
      >
        {rows.map(({ index, key }) => {
          const paragraph = paragraphs[index];
          return (
            paragraph && (
              <div key={key} ref={virtualizer.measureElement} data-index={index} className="pb-4">
                <ClipParagraph
                  {...{ paragraph, extent, struck, dropped, onStrike }}
                  spokenId={index === current ? words[wordIndex]?.id : undefined}
                  onSeek={seek}
                />
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}
