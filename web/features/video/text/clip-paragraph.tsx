import { clsx } from 'clsx';
import { Strikethrough, Undo2 } from 'lucide-react';
import { Fragment, memo, type ReactNode } from 'react';
import type { Clip } from '#core/clips/clip.ts';
import { isStruck, isWithin } from '#core/clips/kept-spans.ts';
import type { TimeSpan, Word, WordId } from '#core/transcript/model.ts';
import type { Paragraph } from '#core/transcript/paragraphs.ts';
import { needsSpaceBefore } from '#core/transcript/text.ts';
import { formatClock } from '#web/shared/lib/format.ts';
import { IconButton } from '#web/shared/ui/icon-button.tsx';

interface ClipParagraphProps {
  paragraph: Paragraph;
  extent: TimeSpan;
  struck: Clip['struck'];
  /** The fillers, if the clip drops them. */
  dropped: ReadonlySet<WordId>;
  /** Given only to the paragraph that holds it. */
  spokenId: WordId | undefined;
  onSeek: (ms: number) => void;
  onStrike: (spoken: TimeSpan, isOut: boolean) => void;
}

export const ClipParagraph = memo(function ClipParagraph(props: ClipParagraphProps): ReactNode {
  const { paragraph, extent, struck, dropped, spokenId, onSeek, onStrike } = props;
  const { words, speaker } = paragraph;
  const inside = words.filter((word) => isWithin(word, extent));
  const isAllOut = inside.every((word) => isStruck(word, struck));
  const time = formatClock(paragraph.startMs);

  function show(word: Word): ReactNode {
    const isInside = isWithin(word, extent);
    const isOut = isInside && (isStruck(word, struck) || dropped.has(word.id));
    const Element = isOut ? 'del' : 'span';
    return (
      <Element
        data-word={word.id}
        aria-current={word.id === spokenId || undefined}
        className={clsx(
          isInside && !isOut ? 'transcript-word font-medium' : 'text-muted',
          isOut && 'bg-danger-soft decoration-danger',
        )}
        onClick={() => isInside && document.getSelection()?.isCollapsed && onSeek(word.startMs)}
      >
        {word.text}
      </Element>
    );
  }
  return (
    <div
      className={clsx('border-s-2 ps-3', inside.length > 0 ? 'border-brand' : 'border-transparent')}
    >
      <div className="flex h-7 items-center gap-2 text-xs text-muted select-none">
        <span className="tabular-nums">{time}</span>
        {speaker && <bdi className="truncate font-medium">{speaker.name}</bdi>}
        {inside.length > 0 && (
          <IconButton
            label={`${isAllOut ? 'Restore' : 'Strike out'} the paragraph at ${time}`}
            icon={isAllOut ? <Undo2 /> : <Strikethrough />}
            size="smallIcon"
            className="ms-auto"
            once
            onClick={() => onStrike(paragraph, !isAllOut)}
          />
        )}
      </div>
      <p className="text-base leading-7.5 wrap-anywhere">
        {words.map((word, index) => (
          <Fragment key={word.id}>
            {needsSpaceBefore(words[index - 1], word) && ' '}
            {show(word)}
          </Fragment>
        ))}
      </p>
    </div>
  );
});
