import { clsx } from 'clsx';
import { Fragment, memo, type ReactNode, useRef } from 'react';
import type { Word, WordId } from '#core/transcript/model.ts';
import type { Paragraph } from '#core/transcript/paragraphs.ts';
import { needsSpaceBefore } from '#core/transcript/text.ts';
import type { Tints } from '#web/product/document/use-find.ts';
import type { Playback } from '#web/product/player/playback.ts';
import { formatClock } from '#web/shared/lib/format.ts';
import { type ParagraphEditing, ParagraphField } from './paragraph-field.tsx';
import { SpeakerLabel } from './speaker-label.tsx';

interface ParagraphViewProps {
  paragraph: Paragraph;
  /** The speaker's place in the transcript's list of them. */
  speakerIndex: number;
  /** These two are given only to the paragraph that they concern, so the others needn't render. */
  spokenId: WordId | undefined;
  typedText: string | undefined;
  tints: Tints;
  /** Left out where there is nothing to play. */
  playback: Playback | undefined;
  editing: ParagraphEditing | undefined;
}

function Words({ paragraph, spokenId, tints, playback, editing }: ParagraphViewProps): ReactNode {
  const { words } = paragraph;
  function seekUnlessSelecting(word: Word): void {
    if (window.getSelection()?.isCollapsed !== false) playback?.seek(word.startMs);
  }
  return (
    <p className="text-base leading-7.5 wrap-anywhere">
      {words.map((word, index) => (
        <Fragment key={word.id}>
          {needsSpaceBefore(words[index - 1], word) && ' '}
          <span
            data-word={word.id}
            aria-current={word.id === spokenId || undefined}
            className={clsx(
              playback && 'transcript-word',
              word.id === spokenId && 'is-spoken',
              tints.get(word.id),
            )}
            onClick={() => seekUnlessSelecting(word)}
            onDoubleClick={() => editing?.onStart(word)}
          >
            {word.text}
          </span>
        </Fragment>
      ))}
    </p>
  );
}

export const ParagraphView = memo(function ParagraphView(props: ParagraphViewProps): ReactNode {
  const { paragraph, speakerIndex, spokenId, typedText, tints, playback, editing } = props;
  const field = useRef<HTMLTextAreaElement>(null);
  const clock = formatClock(paragraph.startMs);

  const tintOf = ({ id }: Word): string | undefined =>
    tints.get(id) ?? (id === spokenId ? 'is-spoken bg-brand/25' : undefined);
  function cueUp(word: Word): void {
    if (!playback?.state.get().isPlaying) playback?.seek(word.startMs);
  }

  return (
    <>
      <div className="mb-1 flex items-center gap-2 text-xs">
        {(paragraph.speaker ?? editing?.isOn) && (
          <SpeakerLabel
            paragraph={paragraph}
            speakerIndex={speakerIndex}
            field={field}
            session={editing?.session}
          />
        )}
        {playback ? (
          <button
            type="button"
            aria-label={`Go to ${clock}`}
            className="-mx-1 rounded p-1 text-muted tabular-nums hover:text-accent"
            onClick={() => playback.seek(paragraph.startMs)}
          >
            {clock}
          </button>
        ) : (
          <span className="py-1 text-muted tabular-nums">{clock}</span>
        )}
      </div>
      {editing?.isOn ? (
        <ParagraphField
          ref={field}
          paragraph={paragraph}
          editing={editing}
          typedText={typedText}
          tintOf={tintOf}
          onPoint={cueUp}
        />
      ) : (
        <Words {...props} />
      )}
    </>
  );
});
