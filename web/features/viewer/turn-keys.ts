import type { KeyboardEvent } from 'react';
import type { Change } from '#core/edits/edit.ts';
import { giveToNumber, joinTurn, splitTurn } from '#core/edits/turns.ts';
import type { Word } from '#core/transcript/model.ts';
import type { Range } from '#core/transcript/positions.ts';
import { countWhile } from '#core/transcript/runs.ts';
import { spansIn } from '#core/transcript/text.ts';

export interface TurnEdit {
  label: string;
  change: Change;
  /** The first word that changes hands, which the caret follows. */
  first: Word;
}

/** What a key does to the speakers of the paragraph that has the words in `range`, if anything. */
export function turnEditFor(
  { key, altKey, ctrlKey, currentTarget }: KeyboardEvent<HTMLTextAreaElement>,
  all: readonly Word[],
  range: Range,
): TurnEdit | undefined {
  const { value, selectionStart, selectionEnd } = currentTarget;
  const spans = spansIn(value, all.slice(range.from, range.to));
  const from = range.from + countWhile(spans, ({ end }) => end <= selectionStart);
  const hasSelection = selectionStart < selectionEnd;
  const editOf = (label: string, given: Range, change: Change): TurnEdit | undefined => {
    const first = all[given.from];
    return first && given.from < given.to ? { label, change, first } : undefined;
  };

  if (key === 'Enter' && from > range.from) {
    const rest = { from, to: range.to };
    return editOf('Split the turn', rest, (now) => splitTurn(now, rest));
  }
  if (key === 'Backspace' && selectionEnd === 0) {
    return editOf('Join the turns', range, (now) => joinTurn(now, range));
  }
  // On a Mac, Option with a digit types a symbol, so there it is Control.
  if (/^[1-9]$/.test(key) && altKey !== ctrlKey) {
    const to = range.from + countWhile(spans, ({ start }) => start < selectionEnd);
    const given = hasSelection ? { from, to } : range;
    return editOf('Change speaker', given, (now) => giveToNumber(now, given, Number(key)));
  }
  return undefined;
}
