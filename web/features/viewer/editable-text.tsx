import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { correctText } from '#core/edits/text.ts';
import type { Transcript, WordId } from '#core/transcript/model.ts';
import type { Paragraph } from '#core/transcript/paragraphs.ts';
import { positionOf } from '#core/transcript/positions.ts';
import type { DocumentSession } from '#web/product/document/session/session.ts';
import type { Find } from '#web/product/document/use-find.ts';
import { useTyping } from '#web/product/document/use-typing.ts';
import type { Playback } from '#web/product/player/playback.ts';
import type { ParagraphEditing } from './paragraph-field.tsx';
import { TranscriptText } from './transcript-text.tsx';

interface EditableTextProps {
  session: DocumentSession;
  transcript: Transcript;
  playback: Playback;
  find: Find;
  isEditing: boolean;
  setEditing: (isEditing: boolean) => void;
}

export function EditableText(props: EditableTextProps): ReactNode {
  const { session, transcript, playback, find, isEditing, setEditing } = props;
  const { typed, type, finish } = useTyping(session);
  // Paragraphs keep their shape while one is typed in, or a full stop could move the caret's text.
  const shown = typed?.before ?? transcript;

  const [caret, setCaret] = useState<WordId>();
  if (!isEditing && caret !== undefined) setCaret(undefined);

  const onType = useCallback(
    ({ words }: Paragraph, text: string, isComposing: boolean) => {
      const field = words[0]?.id ?? 0;
      const from = positionOf(shown.words, field);
      const wordsAfter = shown.words.length - from - words.length;
      const write = (now: Transcript, written: string): Transcript =>
        correctText(now, [{ from, to: now.words.length - wordsAfter, text: written }]);
      type({ field, text, isComposing, write });
    },
    [shown, type],
  );

  const editing = useMemo<ParagraphEditing>(
    () => ({
      session,
      isOn: isEditing,
      caret,
      onType,
      onLeave() {
        finish();
        setCaret(undefined);
      },
      onStart(word) {
        setCaret(word.id);
        setEditing(true);
      },
      onStop: () => setEditing(false),
    }),
    [session, isEditing, caret, onType, finish, setEditing],
  );

  return (
    <TranscriptText
      playback={playback}
      find={find}
      editing={editing}
      typed={typed}
      transcript={shown}
      canSeek
    />
  );
}
