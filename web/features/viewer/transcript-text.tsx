import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { LocateFixed } from 'lucide-react';
import {
  type ReactNode,
  useCallback,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
} from 'react';
import { isRightToLeft } from '#core/languages.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { type Paragraph, paragraphsOf } from '#core/transcript/paragraphs.ts';
import { shownSpeakers } from '#core/transcript/speakers.ts';
import type { Find } from '#web/product/document/use-find.ts';
import { type Playback, usePlayback } from '#web/product/player/playback.ts';
import { indexAt, indexStartedBy } from '#web/product/player/timeline.ts';
import { Button } from '#web/shared/ui/button.tsx';
import type { ParagraphEditing } from './paragraph-field.tsx';
import { ParagraphView } from './paragraph-view.tsx';
import { useFollowing } from './use-following.ts';

/** Up to about half an hour of speech is drawn whole, so that all of it can be selected. */
const DRAW_WHOLE_UP_TO_WORDS = 5000;
const PARAGRAPHS_BEYOND_VIEW = 6;
/** The highlight bridges a breath between words, but not a pause. */
const LINGER_MS = 700;
/** The spoken word is left alone while it is between these fractions of the window's height. */
const COMFORTABLE = { top: 0.35, bottom: 0.8 };

function estimateHeight(paragraph: Paragraph | undefined): number {
  return 48 + 30 * Math.ceil((paragraph?.words.length ?? 0) / 15);
}

function bringIntoView(element: Element): void {
  const { top, bottom } = element.getBoundingClientRect();
  const height = window.innerHeight;
  if (top > height * COMFORTABLE.top && bottom < height * COMFORTABLE.bottom) return;
  const isNear = bottom > 0 && top < height;
  const mayAnimate = isNear && !window.matchMedia('(prefers-reduced-motion)').matches;
  element.scrollIntoView({ block: 'center', behavior: mayAnimate ? 'smooth' : 'instant' });
}

interface TranscriptTextProps {
  transcript: Transcript;
  playback: Playback;
  canSeek: boolean;
  find: Find;
  editing?: ParagraphEditing;
  /** The text of the paragraph that is being typed in, which its first word's id names. */
  typed?: { field: number; text: string };
}

export function TranscriptText(props: TranscriptTextProps): ReactNode {
  const { transcript, playback, canSeek, find, editing, typed } = props;
  const { words, language } = transcript;
  const speakers = useMemo(() => shownSpeakers(transcript), [transcript]);
  const paragraphs = useMemo(() => paragraphsOf({ words, speakers }), [words, speakers]);
  const keyOf = useCallback((index: number) => paragraphs[index]?.words[0]?.id ?? -1, [paragraphs]);

  const list = useRef<HTMLDivElement>(null);
  const [listTop, setListTop] = useState(0);
  useEffect(() => {
    // Notices come and go above the list, and each time the page's height changes with them.
    const observer = new ResizeObserver(() =>
      setListTop(Math.round((list.current?.getBoundingClientRect().top ?? 0) + window.scrollY)),
    );
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);

  // oxlint-disable-next-line react/incompatible-library -- it renders again by itself
  const virtualizer = useWindowVirtualizer({
    count: paragraphs.length,
    getItemKey: keyOf,
    estimateSize: (index) => estimateHeight(paragraphs[index]),
    overscan: words.length <= DRAW_WHOLE_UP_TO_WORDS ? paragraphs.length : PARAGRAPHS_BEYOND_VIEW,
    scrollMargin: listTop,
  });

  const isPlaying = usePlayback(playback, (state) => state.isPlaying);
  const seeks = usePlayback(playback, (state) => state.seeks);
  const hasBegun = usePlayback(playback, (state) => state.positionMs > 0 || state.seeks > 0);
  const wordIndex = usePlayback(playback, (state) => indexAt(words, state.positionMs, LINGER_MS));
  const paragraphIndex = usePlayback(playback, (state) =>
    indexStartedBy(paragraphs, state.positionMs),
  );
  const spokenId = hasBegun ? words[wordIndex]?.id : undefined;

  /** Scrolls to a marked word or, if it isn't drawn, to its paragraph. */
  const reveal = useEffectEvent((mark: string, index: number) => {
    const word = list.current?.querySelector(mark);
    const isDrawn = virtualizer.getVirtualIndexes().includes(index);
    if (word) bringIntoView(word);
    else if (!isDrawn) virtualizer.scrollToIndex(Math.max(0, index), { align: 'center' });
  });

  const [isFollowing, resumeFollowing] = useFollowing(playback);
  const followSpeech = useEffectEvent(() => {
    const isBeingTypedIn = list.current?.querySelector('textarea:focus');
    if (isFollowing && hasBegun && !isBeingTypedIn) reveal('.is-spoken', paragraphIndex);
  });
  const spokenAtMs = words[wordIndex]?.startMs;
  useEffect(() => followSpeech(), [isFollowing, spokenAtMs, seeks]);

  const showMatch = useEffectEvent(() => {
    const word = words[find.matches[find.index]?.from ?? -1];
    if (word) reveal('.is-found', indexStartedBy(paragraphs, word.startMs));
  });
  useEffect(() => showMatch(), [find.visit]);

  const rows = virtualizer.getVirtualItems();
  return (
    <article aria-label="Transcript" className="px-5 pt-4 pb-1 sm:px-8 sm:pt-6 sm:pb-3">
      <div
        ref={list}
        lang={language}
        dir={isRightToLeft(language) ? 'rtl' : 'ltr'}
        className="[overflow-anchor:none]"
        style={{
          height: virtualizer.getTotalSize(),
          paddingTop: (rows[0]?.start ?? listTop) - listTop,
        }}
      >
        {rows.map(({ index, key }) => {
          const paragraph = paragraphs[index];
          return (
            paragraph && (
              <div key={key} ref={virtualizer.measureElement} data-index={index} className="pb-5">
                <ParagraphView
                  paragraph={paragraph}
                  speakerIndex={speakers.findIndex(({ id }) => id === paragraph.speaker?.id)}
                  spokenId={index === paragraphIndex ? spokenId : undefined}
                  typedText={typed?.field === key ? typed.text : undefined}
                  tints={find.tints}
                  playback={canSeek ? playback : undefined}
                  editing={editing}
                />
              </div>
            )
          );
        })}
      </div>
      {isPlaying && !isFollowing && (
        <Button
          icon={<LocateFixed />}
          className="fixed start-1/2 bottom-22 z-10 -translate-x-1/2 animate-appear shadow-float"
          onClick={resumeFollowing}
        >
          Follow along
        </Button>
      )}
    </article>
  );
}
