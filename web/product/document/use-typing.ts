import { useCallback, useRef, useState } from 'react';
import type { Gesture } from '#core/edits/history.ts';
import type { Transcript } from '#core/transcript/model.ts';
import type { DocumentSession } from './session/session.ts';
import { useSessionState } from './use-session.ts';

/** After such a pause, typing begins a new undo step. */
const NEW_STEP_AFTER_MS = 2000;

export interface Keystroke {
  /** Tells the fields that share one `useTyping` apart. */
  field: number;
  text: string;
  /** An input method is in the middle of a word. */
  isComposing: boolean;
  /** Puts a text in the field's place. */
  write: (transcript: Transcript, text: string) => Transcript;
}

/** What a field holds while it is typed in, stray spaces and all. The transcript has its words. */
interface Typed extends Keystroke {
  /** The transcript before the first keystroke, and after the last. */
  before: Transcript;
  after: Transcript;
}

interface Typing {
  typed: Typed | undefined;
  type: (keystroke: Keystroke) => void;
  /** For when the field loses focus. */
  finish: () => void;
}

/** Sends each keystroke to the session. Any other change, such as an undo, ends the typing. */
export function useTyping(session: DocumentSession): Typing {
  const [state, setState] = useState<Typed>();
  const isCurrent = useSessionState(session, ({ transcript }) => transcript === state?.after);
  const run = useRef<{ typed: Typed; gesture: Gesture; atMs: number }>(undefined);

  const type = useCallback(
    (keystroke: Keystroke) => {
      const { field, text, isComposing, write } = keystroke;
      const earlier = run.current;
      const last =
        earlier?.typed.after === session.transcript && earlier.typed.field === field
          ? earlier
          : undefined;
      const atMs = performance.now();
      const isSameStep =
        last && (isComposing || isBlank(last.typed) || atMs - last.atMs < NEW_STEP_AFTER_MS);
      const gesture = isSameStep ? last.gesture : { label: 'Typing' };
      const before = last?.typed.before ?? session.transcript;

      // An emptied field keeps its words until it is left, or it would vanish under the caret.
      session.update(gesture, (start) => (isBlank(keystroke) ? start : write(start, text)));
      const typed = { ...keystroke, before, after: session.transcript };
      run.current = { typed, gesture, atMs };
      setState(typed);
    },
    [session],
  );

  const finish = useCallback(() => {
    const last = run.current;
    run.current = undefined;
    setState(undefined);
    if (last?.typed.after !== session.transcript) return;
    if (isBlank(last.typed)) session.update(last.gesture, (start) => last.typed.write(start, ''));
    session.endGesture();
  }, [session]);

  return { typed: isCurrent ? state : undefined, type, finish };
}

function isBlank({ text }: Keystroke): boolean {
  return !/[^\s\p{Cc}]/u.test(text);
}
