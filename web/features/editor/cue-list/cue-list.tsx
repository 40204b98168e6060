import { defaultRangeExtractor, type Range, useVirtualizer } from '@tanstack/react-virtual';
import { Captions } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import type { CheckedCue } from '#core/captions/checks.ts';
import { FINDING_NAMES } from '#core/transcript/findings.ts';
import type { ReviewSpot } from '#core/transcript/model.ts';
import { shownSpeakers } from '#core/transcript/speakers.ts';
import type { Tints } from '#web/product/document/use-find.ts';
import { usePlayback } from '#web/product/player/playback.ts';
import { indexAt, indexStartedBy } from '#web/product/player/timeline.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { EmptyState } from '#web/shared/ui/empty-state.tsx';
import { insert } from '../actions.ts';
import type { Editor } from '../editor.ts';
import { useEditor } from '../use-editor.ts';
import { type Source, sourceTextOf } from '../use-source.ts';
import { voicesIn } from './cue-notes.tsx';
import { CueRow } from './cue-row.tsx';

const ROW_HEIGHT = 53;
/** After the user scrolls the list, it leaves off following the player for this long. */
const LEAVE_ALONE_MS = 4000;

function findingIn(review: readonly ReviewSpot[], { words }: CheckedCue): string | undefined {
  const isAbout = ({ finding, startMs, endMs }: ReviewSpot): boolean =>
    finding !== undefined && words.some((word) => word.startMs >= startMs && word.endMs <= endMs);
  const { finding } = review.find(isAbout) ?? {};
  return finding && FINDING_NAMES[finding];
}

function NoCues({ editor }: { editor: Editor }): ReactNode {
  const actions = (
    <>
      <Button variant="primary" onClick={() => insert(editor)}>
        Insert a cue
      </Button>
      <Button onClick={() => editor.showDialog('import')}>Import subtitles</Button>
    </>
  );
  return (
    <EmptyState icon={Captions} title="No cues yet" actions={actions}>
      Type captions of your own at the playhead, or bring a subtitle file.
    </EmptyState>
  );
}

interface CueListProps {
  editor: Editor;
  tints: Tints;
  source: Source | undefined;
}

export function CueList({ editor, tints, source }: CueListProps): ReactNode {
  const cues = useEditor(editor, (each) => each.cues);
  const { reveal, prefersTimecode } = useEditor(editor, ({ view }) => view.get());
  const { transcript } = editor.session;
  const { language, durationMs, frames, review } = transcript;
  const clock = useMemo(
    () => ({ durationMs, frames, prefersTimecode }),
    [durationMs, frames, prefersTimecode],
  );
  const speakers = useMemo(() => shownSpeakers(transcript), [transcript]);
  const { range, playback, track } = editor;
  const current = editor.ref.index;

  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- it renders again by itself
  const virtualizer = useVirtualizer({
    count: cues.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
    scrollPaddingStart: ROW_HEIGHT,
    scrollPaddingEnd: ROW_HEIGHT,
    // The selected row stays in the page when it is scrolled away, or it would lose the keyboard.
    rangeExtractor: useCallback(
      (visible: Range) =>
        [...new Set([...defaultRangeExtractor(visible), current])].sort((a, b) => a - b),
      [current],
    ),
  });

  const showSelected = useEffectEvent(() => virtualizer.scrollToIndex(current));
  useEffect(() => {
    if (reveal && reveal.pointedIn !== 'list') showSelected();
  }, [reveal]);

  const showing = usePlayback(playback, ({ positionMs }) => indexAt(cues, positionMs));
  const reached = usePlayback(playback, ({ positionMs }) => indexStartedBy(cues, positionMs));
  const scrolledAt = useRef(-Infinity);
  const followPlayer = useEffectEvent(() => {
    const isTyping = scroller.current?.querySelector('textarea:focus, input:focus');
    const isBrowsing =
      playback.state.get().isPlaying && performance.now() - scrolledAt.current < LEAVE_ALONE_MS;
    if (reached >= 0 && !isTyping && !isBrowsing) virtualizer.scrollToIndex(reached);
  });
  const seeks = usePlayback(playback, (state) => state.seeks);
  const playingAt = usePlayback(playback, ({ isPlaying }) => (isPlaying ? reached : -1));
  useEffect(() => followPlayer(), [seeks]);
  useEffect(() => {
    if (playingAt >= 0) followPlayer();
  }, [playingAt]);

  if (cues.length === 0) return <NoCues editor={editor} />;

  const noteScrolling = (): number => (scrolledAt.current = performance.now());
  const selectionOf = (index: number): 'current' | 'selected' | undefined => {
    if (index === current) return 'current';
    return index >= range.from && index < range.to ? 'selected' : undefined;
  };
  return (
    <div
      ref={scroller}
      className="@container min-h-0 flex-1 overflow-y-auto [overflow-anchor:none]"
      onWheel={noteScrolling}
      onTouchMove={noteScrolling}
    >
      <div
        role="list"
        aria-label="Cues"
        className="relative contain-layout contain-size"
        style={{ height: virtualizer.getTotalSize() }}
      >
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const checked = cues[index];
          if (!checked) return null;
          const voices = voicesIn(checked);
          return (
            <div
              key={index}
              ref={virtualizer.measureElement}
              data-index={index}
              className="absolute inset-x-0"
              style={{ top: start }}
            >
              <CueRow
                editor={editor}
                index={index}
                checked={checked}
                language={language}
                clock={clock}
                finding={findingIn(review, checked)}
                source={source}
                sourceText={source && sourceTextOf(source, cues, index)}
                speakers={speakers}
                tints={tints}
                count={cues.length}
                preset={track.preset}
                namesSpeakers={voices.length > 1 || voices[0] !== voicesIn(cues[index - 1]).join()}
                selection={selectionOf(index)}
                reveal={index === current ? reveal : undefined}
                isShowing={index === showing}
              />
            </div>
          );
        })}
      </div>
    </div>
  );
}
