import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { correctText } from '#core/edits/text.ts';
import type { Transcript } from '#core/transcript/model.ts';
import type { Paragraph } from '#core/transcript/paragraphs.ts';
import { positionOf } from '#core/transcript/positions.ts';
import { attempt } from '#web/product/document/attempt.ts';
import type { DocumentSession } from '#web/product/document/session/session.ts';
import type { Find } from '#web/product/document/use-find.ts';
import { useTyping } from '#web/product/document/use-typing.ts';
import type { Playback } from '#web/product/player/playback.ts';
import type { ParagraphEditing } from './paragraph-field.tsx';
import { TranscriptText } from './transcript-text.tsx';
import { turnEditFor } from './turn-keys.ts';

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

  const [caret, setCaret] = useState<ParagraphEditing['caret']>();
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

  const onTurnKey = useCallback<ParagraphEditing['onTurnKey']>(
    ({ words }, event) => {
      // Somebody who double-clicked one word to correct it means "done" by Enter.
      if (event.key === 'Enter' && caret?.isSelected) return false;
      if (!/^(Enter|Backspace|\d)$/.test(event.key)) return false;

      const now = session.transcript.words;
      const from = positionOf(shown.words, words[0]?.id ?? 0);
      const to = from + words.length + now.length - shown.words.length;
      const edit = turnEditFor(event, now, { from, to });
      if (!edit) return false;
      finish();
      if (attempt(session, edit.label, edit.change))
        setCaret({ id: edit.first.id, isSelected: false });
      return true;
    },
    [session, shown, caret, finish],
  );

  const editing = useMemo<ParagraphEditing>(
    () => ({
      session,
      isOn: isEditing,
      caret,
      onType,
      onTurnKey,
      onMove: () => setCaret(undefined),
      onLeave() {
        finish();
        setCaret(undefined);
      },
      onStart(word) {
        setCaret({ id: word.id, isSelected: true });
        setEditing(true);
      },
      onStop: () => setEditing(false),
    }),
    [session, isEditing, caret, onType, onTurnKey, finish, setEditing],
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
