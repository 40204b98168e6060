// Works out which typed words stand for which old ones, and so what times they get.
import { diffArrays } from 'diff';
import type { TimeSpan, Word, WordId } from '../transcript/model.ts';
import {
  runsOfWord,
  styleCarriedTo,
  styleFieldsOf,
  withStyleFields,
} from '../transcript/styles.ts';
import { foldWord, type WrittenWord } from '../transcript/text.ts';
import { spreadOver, TYPICAL_WORD_MS } from '../transcript/word-times.ts';
import { MAX_DIFFERENCES, type TypedWord } from './read-typed.ts';

/** A stretch of the old words, from `at`, with what was typed in its place. */
interface Hunk {
  at: number;
  old: Word[];
  typed: TypedWord[];
}

interface Context {
  /** From the end of the word before the old ones to the start of the word after them. */
  room: TimeSpan;
  newId: () => WordId;
  /** When some words were said in a gap, if it is known to have speech. */
  timeSaid?: (gap: TimeSpan, words: readonly WrittenWord[]) => TimeSpan | undefined;
}

const ENDS_SENTENCE = /[\p{Sentence_Terminal}…]\p{P}*$/u;

/**
 * For each old word, the words that take its place: itself if it is unchanged, and none if it is
 * gone. Only changed words give up any time. A word that is only added takes the speech that
 * has no words there or else the silence beside its neighbour. With neither, it has no length.
 */
export function alignWords(
  old: readonly Word[],
  typed: readonly TypedWord[],
  { room, newId, timeSaid }: Context,
): Word[][] {
  const hunks = hunksOf(old, typed);
  const replacements = hunks.flatMap((hunk) => replace(hunk, newId));

  for (const { at, typed: added } of hunks.filter((hunk) => hunk.old.length === 0)) {
    const previous = old[at - 1];
    const next = old[at];
    const gap = {
      startMs: previous?.endMs ?? room.startMs,
      endMs: next?.startMs ?? room.endMs,
    };
    const lengthMs = Math.min(added.length * TYPICAL_WORD_MS, gap.endMs - gap.startMs);
    const said = timeSaid?.(gap, added);

    if (next && (!previous || ENDS_SENTENCE.test(previous.text))) {
      const span = said ?? { startMs: gap.endMs - lengthMs, endMs: gap.endMs };
      replacements[at] = [
        ...newWords(added, span, edgeOf(next, 0), newId),
        ...(replacements[at] ?? []),
      ];
    } else if (previous) {
      const span = said ?? { startMs: gap.startMs, endMs: gap.startMs + lengthMs };
      replacements[at - 1] = [
        ...(replacements[at - 1] ?? []),
        ...newWords(added, span, edgeOf(previous, -1), newId),
      ];
    }
  }
  return replacements;
}

/** A word as what is typed against its first or last letter takes after it. */
function edgeOf(word: Word, end: 0 | -1): Word {
  return withStyleFields(word, styleFieldsOf(runsOfWord(word).slice(end, end + 1 || undefined)));
}

/** Words are the same word whatever their case, accents and punctuation. */
function keyOf({ text }: WrittenWord): string {
  return foldWord(text) || text;
}

/** Stretches that are the same take turns with stretches that differ. */
function hunksOf(old: readonly Word[], typed: readonly TypedWord[]): Hunk[] {
  const parts = diffArrays(old.map(keyOf), typed.map(keyOf), { maxEditLength: MAX_DIFFERENCES });
  if (!parts) return [{ at: 0, old: [...old], typed: [...typed] }];

  const hunks: Hunk[] = [];
  let at = 0;
  let typedAt = 0;
  let differing: Hunk | undefined;
  for (const { count, added, removed } of parts) {
    const hunk: Hunk = (added || removed) && differing ? differing : { at, old: [], typed: [] };
    if (hunk !== differing) hunks.push(hunk);
    differing = added || removed ? hunk : undefined;

    if (!added) {
      hunk.old = hunk.old.concat(old.slice(at, at + count));
      at += count;
    }
    if (!removed) {
      hunk.typed = hunk.typed.concat(typed.slice(typedAt, typedAt + count));
      typedAt += count;
    }
  }
  return hunks;
}

/** Deals a hunk's typed words out evenly among its old ones. */
function replace({ old, typed }: Hunk, newId: () => WordId): Word[][] {
  const dealtBefore = (index: number): number => Math.ceil((index * typed.length) / old.length);
  const hands = old.map((_, index) => typed.slice(dealtBefore(index), dealtBefore(index + 1)));

  return old.map((word, index) => {
    const hand = hands[index] ?? [];
    const [first] = hand;
    if (!first) return [];

    // A word that stands for several lasts until the last of them ends.
    let last = index;
    while (hands[last + 1]?.length === 0) last++;
    const span = { startMs: word.startMs, endMs: old[last]?.endMs ?? word.endMs };
    const spaceBefore = first.opensLine ? word.spaceBefore : first.spaceBefore;

    const isUntouched = hand.length === 1 && last === index && first.text === word.text;
    if (isUntouched && spaceBefore === word.spaceBefore) return [word];

    const idOf = (place: number): WordId => (place === 0 ? word.id : newId());
    return newWords(hand.with(0, { ...first, spaceBefore }), span, word, idOf);
  });
}

function newWords(
  typed: readonly TypedWord[],
  span: TimeSpan,
  like: Word,
  idOf: (place: number) => WordId,
): Word[] {
  const { speaker } = like;
  return spreadOver(typed, span).map(({ text, startMs, endMs, spaceBefore }, place) => ({
    id: idOf(place),
    text,
    startMs,
    endMs,
    ...(speaker !== undefined && { speaker }),
    ...(spaceBefore !== undefined && { spaceBefore }),
    ...styleCarriedTo(text, like),
  }));
}
