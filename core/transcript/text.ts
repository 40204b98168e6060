import type { HeardWord } from './model.ts';

/** What it takes to put a word in a line of text. */
export type WrittenWord = Pick<HeardWord, 'text' | 'spaceBefore'>;

/** Scripts that leave no space between words, with the full-width punctuation that they use. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}\u3001-\u303f\u30fb\u30fc\uff01-\uff9f]`;
/** Thai is the first of them in Unicode, so this quick test rules them out for most words. */
const FROM_THAI_ONWARDS = /[\u0e00-\uffff]/;
const HAS_UNSPACED = new RegExp(UNSPACED, 'u');
const STARTS_UNSPACED = new RegExp(String.raw`^\p{P}*${UNSPACED}`, 'u');
const ENDS_UNSPACED = new RegExp(String.raw`${UNSPACED}\p{P}*$`, 'u');

/** White space and control characters, but not the no-break spaces, which hold a word together. */
const WORD_SEPARATOR = /(?:(?![\u00a0\u2007\u202f])[\s\p{Cc}\ufffe\uffff])+/u;
const OPENING_MARK = /^[\p{Ps}\p{Pi}¿¡]+$/u;

/** Its dictionaries go by script, so one segmenter serves every language. */
const wordSegmenter = new Intl.Segmenter('und', { granularity: 'word' });

export function hasUnspacedScript(text: string): boolean {
  return FROM_THAI_ONWARDS.test(text) && HAS_UNSPACED.test(text);
}

export function needsSpaceBefore(previous: WrittenWord | undefined, word: WrittenWord): boolean {
  if (!previous) return false;
  if (word.spaceBefore !== undefined) return word.spaceBefore;
  if (!FROM_THAI_ONWARDS.test(previous.text) && !FROM_THAI_ONWARDS.test(word.text)) return true;
  return !ENDS_UNSPACED.test(previous.text) && !STARTS_UNSPACED.test(word.text);
}

export function joinWords(words: readonly WrittenWord[]): string {
  return words
    .map((word, index) => (needsSpaceBefore(words[index - 1], word) ? ` ${word.text}` : word.text))
    .join('');
}

/** Some characters of a text, up to but not including `end`. */
export interface TextSpan {
  start: number;
  end: number;
}

/** Where each word stands in a text that holds them all, in order, with any spacing. */
export function spansIn(text: string, words: readonly WrittenWord[]): TextSpan[] {
  let end = 0;
  return words.map((word) => {
    const start = Math.max(end, text.indexOf(word.text, end));
    end = start + word.text.length;
    return { start, end };
  });
}

/** The words of a text, each with its punctuation. `joinWords` gives the text back. */
export function splitIntoWords(text: string): WrittenWord[] {
  const words: WrittenWord[] = [];
  for (const run of text.split(WORD_SEPARATOR)) {
    if (run.trim() === '') continue;
    const pieces = hasUnspacedScript(run) ? dictionaryWords(run) : [run];
    for (const [index, piece] of pieces.entries()) {
      const previous = words.at(-1);
      const word = { text: piece };
      const spaceBefore = index === 0;
      const isUnusual = previous && needsSpaceBefore(previous, word) !== spaceBefore;
      words.push(isUnusual ? { ...word, spaceBefore } : word);
    }
  }
  return words;
}

/** Cuts text that has no spaces into words. The pieces add up to the text. */
export function dictionaryWords(run: string): string[] {
  const pieces: string[] = [];
  let piece = '';
  let hasWord = false;
  for (const { segment, isWordLike = false } of wordSegmenter.segment(run)) {
    if (hasWord && (isWordLike || OPENING_MARK.test(segment))) {
      pieces.push(piece);
      piece = '';
      hasWord = false;
    }
    piece += segment;
    hasWord ||= isWordLike;
  }
  return [...pieces, piece];
}

/** A word without case, accents or punctuation, for telling whether two are the same. */
export function foldWord(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, '');
}

/** At most so long, and never cut in the middle of a character. */
export function shortened(text: string, length: number): string {
  return text.slice(0, length).replace(/\p{Surrogate}$/u, '');
}
