import { type KeyboardEvent, type ReactNode, type RefObject, useEffect } from 'react';
import type { Word, WordId } from '#core/transcript/model.ts';
import type { Paragraph } from '#core/transcript/paragraphs.ts';
import { joinWords, spansIn } from '#core/transcript/text.ts';
import type { DocumentSession } from '#web/product/document/session/session.ts';
import { TextBox } from '#web/product/document/text-box.tsx';
import { formatClock } from '#web/shared/lib/format.ts';
import { isComposing } from '#web/shared/ui/commands.ts';

export interface ParagraphEditing {
  session: DocumentSession;
  isOn: boolean;
  /** The word that was double-clicked, which is selected, or the one that the caret goes before. */
  caret: { id: WordId; isSelected: boolean } | undefined;
  onStart: (word: Word) => void;
  onStop: () => void;
  onType: (paragraph: Paragraph, text: string, isComposing: boolean) => void;
  onLeave: () => void;
  onMove: () => void;
  /** Says whether the key was one for changing speakers. */
  onTurnKey: (paragraph: Paragraph, event: KeyboardEvent<HTMLTextAreaElement>) => boolean;
}

interface ParagraphFieldProps {
  ref: RefObject<HTMLTextAreaElement | null>;
  paragraph: Paragraph;
  editing: ParagraphEditing;
  typedText: string | undefined;
  tintOf: (word: Word) => string | undefined;
  onPoint: (word: Word) => void;
}

export function ParagraphField(props: ParagraphFieldProps): ReactNode {
  const { ref, paragraph, editing, typedText, tintOf, onPoint } = props;
  const { words, startMs } = paragraph;
  const text = joinWords(words);

  const caretSpan = spansIn(text, words)[words.findIndex(({ id }) => id === editing.caret?.id)];
  const start = caretSpan?.start;
  const end = editing.caret?.isSelected ? caretSpan?.end : start;
  useEffect(() => {
    if (start === undefined || end === undefined || ref.current === document.activeElement) return;
    ref.current?.focus({ preventScroll: true });
    ref.current?.setSelectionRange(start, end);
  }, [ref, start, end]);

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (isComposing(event.nativeEvent)) return;
    if (editing.onTurnKey(paragraph, event)) return event.preventDefault();
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    event.currentTarget.blur();
    editing.onStop();
  }

  function pointAt({ selectionStart }: HTMLTextAreaElement): void {
    const word = words[spansIn(text, words).findIndex((span) => span.end >= selectionStart)];
    if (word && typedText === undefined) onPoint(word);
    editing.onMove();
  }

  return (
    <TextBox
      ref={ref}
      aria-label={`Text from ${formatClock(startMs)}`}
      value={typedText ?? text}
      words={typedText === undefined ? words : []}
      tintOf={tintOf}
      className="-mx-2 rounded-md px-2 text-base leading-7.5 ring-line ring-1 focus-within:ring-2 focus-within:ring-brand"
      onType={(typed, composing) => editing.onType(paragraph, typed, composing)}
      onBlur={editing.onLeave}
      onKeyDown={onKeyDown}
      onClick={({ currentTarget }) => pointAt(currentTarget)}
    />
  );
}
