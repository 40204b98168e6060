// What a person has built into cues, and a new layout must not take apart.
import type { Cue, Word, WordId } from '../transcript/model.ts';
import { type Run, splitIntoRuns } from '../transcript/runs.ts';
import { hasUnspacedScript, joinWords } from '../transcript/text.ts';
import { cellOf, isPlaced, keypadOf } from './placement.ts';

/** What goes with a cue's words into whatever cues they are laid out in. */
export type Traits = Pick<Cue, 'placement' | 'layer' | 'undashed'>;

export function traitsOf({ placement, layer, undashed }: Traits): Traits {
  return {
    ...(placement && { placement }),
    ...(layer && { layer }),
    ...(undashed && { undashed }),
  };
}

/** Cues in other parts of the picture, or in other layers, are meant to show together. */
export function mayOverlap(a: Traits, b: Traits): boolean {
  if (a.layer !== b.layer) return true;
  return (
    a.placement !== b.placement && keypadOf(cellOf(a.placement)) !== keypadOf(cellOf(b.placement))
  );
}

/** More than this many cues on screen together are not told apart. */
export const MOST_AT_ONCE = 16;

/** The cues that overlap another on purpose. */
export function overlappingOnPurpose(cues: readonly Cue[]): Set<Cue> {
  const found = new Set<Cue>();
  let showing: Cue[] = [];
  for (const cue of cues) {
    showing = showing.filter(({ endMs }) => endMs > cue.startMs).slice(-MOST_AT_ONCE);
    for (const other of showing) if (mayOverlap(other, cue)) found.add(other).add(cue);
    showing.push(cue);
  }
  return found;
}

export const OPENS_WITH_DASH = /^\p{Pd}(?!\d)/u;
const SOUND_LABEL = /^[[(（【][^\])）】]*[\])）】]$/u;
const LYRIC = /[♪♫♬]|^#\s.*\s#$/su;
const OTHER_SCRIPT = /(?!\p{sc=Latin})\p{L}/u;
const LATIN = /\p{sc=Latin}/u;

type LineKind = 'label' | 'lyric' | 'speech';

function kindOf(text: string): LineKind {
  if (SOUND_LABEL.test(text)) return 'label';
  return LYRIC.test(text) ? 'lyric' : 'speech';
}

/** Two lines that share no script are taken for two languages. */
function areTwoLanguages(above: string, below: string): boolean {
  const isLatin = (text: string): boolean => LATIN.test(text) && !OTHER_SCRIPT.test(text);
  const isOther = (text: string): boolean =>
    OTHER_SCRIPT.test(text) && (hasUnspacedScript(text) || !LATIN.test(text));
  return (isLatin(above) && isOther(below)) || (isOther(above) && isLatin(below));
}

type Lined = Pick<Cue, 'breaks'>;

export function linesOf(words: readonly Word[], { breaks }: Lined): Run<Word>[] {
  const openers = new Set(breaks);
  return splitIntoRuns(words, (_, word) => openers.has(word.id));
}

function breaksWhere(
  words: readonly Word[],
  cue: Lined,
  isWanted: (above: string, below: string) => boolean,
): WordId[] {
  if (cue.breaks.length === 0) return [];
  const lines = linesOf(words, cue);
  const texts = lines.map(joinWords);
  return lines
    .slice(1)
    .flatMap(([opener], index) =>
      isWanted(texts[index] ?? '', texts[index + 1] ?? '') ? opener.id : [],
    );
}

/** The cue's line breaks that mean something: before a dash, and around a label, a lyric or a language. */
export function meaningfulBreaks(words: readonly Word[], cue: Lined): WordId[] {
  return breaksWhere(
    words,
    cue,
    (above, below) =>
      OPENS_WITH_DASH.test(below) ||
      kindOf(above) !== 'speech' ||
      kindOf(below) !== 'speech' ||
      areTwoLanguages(above, below),
  );
}

export function isBilingual(words: readonly Word[], cue: Lined): boolean {
  return breaksWhere(words, cue, areTwoLanguages).length > 0;
}

/** A sign, a dashed turn, a sound label, a lyric, or two languages. */
export function hasStructure(words: readonly Word[], cue: Cue): boolean {
  if (isPlaced(cue) || cue.layer !== undefined) return true;
  const text = joinWords(words);
  return (
    OPENS_WITH_DASH.test(text) ||
    kindOf(text) !== 'speech' ||
    meaningfulBreaks(words, cue).length > 0
  );
}
