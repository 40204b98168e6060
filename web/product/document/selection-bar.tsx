import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { TimeSpan, Word } from '#core/transcript/model.ts';
import { positionOf, type Range, rangeOf } from '#core/transcript/positions.ts';

interface Selected {
  firstId: number;
  lastId: number;
  /** Under the selection, since a phone has its own menu above. */
  top: number;
  left: number;
}

/** The bar's half width, and its height with the player's, which keep it in the window. */
const ROOM = { side: 290, below: 130 };

function readSelection(container: Element | null): Selected | undefined {
  const selection = document.getSelection();
  if (!container || !selection || selection.isCollapsed || selection.rangeCount === 0)
    return undefined;
  const range = selection.getRangeAt(0);
  // A range can begin at the very end of one word, or stop at the very start of another.
  const isOnlyTouched = ({ firstChild: text, textContent }: Element): boolean =>
    (text === range.startContainer && range.startOffset === textContent.length) ||
    (text === range.endContainer && range.endOffset === 0);
  const words = [...container.querySelectorAll<HTMLElement>('[data-word]')].filter(
    (word) => range.intersectsNode(word) && !isOnlyTouched(word),
  );
  const [first, last] = [words[0], words.at(-1)];
  if (!first || !last) return undefined;

  const { bottom, right } = last.getBoundingClientRect();
  const side = Math.min(ROOM.side, window.innerWidth / 2);
  return {
    firstId: Number(first.dataset.word),
    lastId: Number(last.dataset.word),
    top: Math.max(0, Math.min(bottom + 8, window.innerHeight - ROOM.below)),
    left: Math.max(side, Math.min(right, window.innerWidth - side)),
  };
}

interface SelectionBarProps {
  words: readonly Word[];
  /** The buttons for the selected words, given where they are and when they are said. */
  actions: (spoken: TimeSpan, range: Range) => ReactNode;
  /** Text in which each word's element has its id as `data-word`. */
  children: ReactNode;
}

/** Offers what can be done with selected text, beside it. */
export function SelectionBar({ words, actions, children }: SelectionBarProps): ReactNode {
  const text = useRef<HTMLDivElement>(null);
  const [selected, setSelected] = useState<Selected>();
  const [isDragging, setDragging] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const read = (): void => setSelected(readSelection(text.current));
    document.addEventListener('selectionchange', read, options);
    document.addEventListener('scroll', read, options);
    window.addEventListener('resize', read, options);
    for (const end of ['mouseup', 'dragend'])
      document.addEventListener(end, () => setDragging(false), options);
    return () => listening.abort();
  }, []);

  const first = selected && words[positionOf(words, selected.firstId)];
  const last = selected && words[positionOf(words, selected.lastId)];
  return (
    <>
      <div ref={text} onMouseDown={() => setDragging(true)}>
        {children}
      </div>
      {first && last && !isDragging && (
        <div
          role="group"
          aria-label="Selected text"
          className="fixed z-30 flex -translate-x-1/2 animate-appear gap-0.5 rounded-xl border bg-surface p-1 shadow-float"
          style={{ top: selected.top, left: selected.left }}
          // A press would otherwise end the selection before its click.
          onMouseDown={(event) => event.preventDefault()}
        >
          {actions(
            { startMs: first.startMs, endMs: last.endMs },
            rangeOf(words, { firstWord: first.id, lastWord: last.id }),
          )}
        </div>
      )}
    </>
  );
}
