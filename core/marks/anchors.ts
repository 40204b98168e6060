// A mark hangs on its first and last words, and is found again by them after any edit.
import { type Anchor, type Edge, MAX_EDGE_LENGTH, MAX_QUOTE_LENGTH } from '../records/mark.ts';
import type { Word } from '../transcript/model.ts';
import { positionOf, type Range } from '../transcript/positions.ts';
import { countWhile, lastOf, type Run } from '../transcript/runs.ts';
import { joinWords, shortened } from '../transcript/text.ts';

/** A word that is retyped keeps its id, and moves no further than this. */
const NEAR_MS = 1000;

const middleOf = ({ startMs, endMs }: Word): number => Math.round((startMs + endMs) / 2);

function edgeOf(word: Word): Edge {
  return { id: word.id, text: shortened(word.text, MAX_EDGE_LENGTH), ms: middleOf(word) };
}

export function anchorOf(selected: Readonly<Run<Word>>): Anchor {
  return {
    first: edgeOf(selected[0]),
    last: edgeOf(lastOf(selected)),
    quote: shortened(joinWords(selected.slice(0, MAX_QUOTE_LENGTH)), MAX_QUOTE_LENGTH),
  };
}

/**
 * Where a mark is now. The range is empty if all its words have been deleted. Transcribing again
 * gives the ids to other words, so an id counts only if its word still has the text or the time.
 */
export function locate(words: readonly Word[], { first, last }: Anchor): Range {
  const [from, upTo] = [positionOf(words, first.id), positionOf(words, last.id)];
  const readsTheSame = (position: number, { text }: Edge): boolean =>
    shortened(words[position]?.text ?? '', MAX_EDGE_LENGTH) === text;
  if (from >= 0 && from <= upTo && readsTheSame(from, first) && readsTheSame(upTo, last)) {
    return { from, to: upTo + 1 };
  }

  const isNear = (word: Word | undefined, { ms }: Edge): boolean =>
    word !== undefined && Math.abs(middleOf(word) - ms) <= NEAR_MS;
  const start = isNear(words[from], first)
    ? from
    : countWhile(words, ({ endMs }) => endMs < first.ms);
  const end = isNear(words[upTo], last)
    ? upTo + 1
    : countWhile(words, ({ startMs }) => startMs <= last.ms);
  return { from: start, to: Math.max(start, end) };
}
