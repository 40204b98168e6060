import { useCallback, useDeferredValue, useMemo, useState } from 'react';
import { findMatches, type Match, type Search } from '#core/edits/find.ts';
import type { Word, WordId } from '#core/transcript/model.ts';

/** The classes that tint a word, by its id. */
export type Tints = ReadonlyMap<WordId, string>;

const NO_TINTS: Tints = new Map();
const NO_WORDS: Word[] = [];

export interface Find {
  /** Counts the times it has been asked for since it was last closed. */
  openings: number;
  open: () => void;
  close: () => void;
  search: Search;
  setSearch: (search: Search) => void;
  /** For before a replacement, which is seldom meant for the inside of other words. */
  preferWholeWords: () => void;
  matches: Match[];
  index: number;
  goTo: (index: number) => void;
  /** Changes whenever the user asks to be shown a match, but not as the text is edited. */
  visit: string;
  tints: Tints;
}

export function useFind(allWords: readonly Word[]): Find {
  const [openings, setOpenings] = useState(0);
  const [search, setSearch] = useState<Search>({ text: '', matchCase: false, wholeWords: false });
  const [isWholenessChosen, setWholenessChosen] = useState(false);
  const [place, setPlace] = useState({ index: 0, moves: 0 });

  const open = useCallback(() => setOpenings((count) => count + 1), []);

  // Searching ten hours of text must not hold up a keystroke, here or in the text.
  const words = useDeferredValue(openings > 0 ? allWords : NO_WORDS);
  const searched = useDeferredValue(search);
  const matches = useMemo(() => findMatches(words, searched), [words, searched]);
  const index = place.index < matches.length ? place.index : 0;

  const tints = useMemo(() => {
    if (matches.length === 0) return NO_TINTS;
    const byId = new Map<WordId, string>();
    const tint = ({ from, to }: Match, classes: string): void => {
      for (const { id } of words.slice(from, to)) byId.set(id, classes);
    };
    for (const match of matches) tint(match, 'bg-warning/25');
    if (matches[index]) tint(matches[index], 'is-found bg-warning/40 outline-2 outline-warning');
    return byId;
  }, [words, matches, index]);

  return {
    openings,
    open,
    close: () => setOpenings(0),
    search,
    setSearch(next) {
      if (next.wholeWords !== search.wholeWords) setWholenessChosen(true);
      setSearch(
        isWholenessChosen || next.text === search.text ? next : { ...next, wholeWords: false },
      );
      setPlace({ index: 0, moves: place.moves });
    },
    preferWholeWords() {
      const whole = { ...search, wholeWords: true };
      if (!isWholenessChosen && findMatches(allWords, whole).length > 0) setSearch(whole);
    },
    matches,
    index,
    goTo: (next) =>
      setPlace({ index: (next + matches.length) % (matches.length || 1), moves: place.moves + 1 }),
    visit: JSON.stringify([searched, place.moves, words === NO_WORDS]),
    tints,
  };
}
