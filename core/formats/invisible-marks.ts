import { isRightToLeft } from '../languages.ts';

/** Takes no room and draws nothing, but keeps a player from reading what it splits as markup. */
export const WORD_JOINER = '\u2060';

const RIGHT_TO_LEFT_MARK = '\u200f';
const RIGHT_TO_LEFT_EMBEDDING = '\u202b';
const END_OF_EMBEDDING = '\u202c';

const RIGHT_TO_LEFT = String.raw`\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Nko}\p{sc=Syriac}\p{sc=Thaana}`;
const HAS_RIGHT_TO_LEFT = new RegExp(`[${RIGHT_TO_LEFT}]`, 'u');
const ONLY_RIGHT_TO_LEFT = new RegExp(String.raw`^[${RIGHT_TO_LEFT}\p{M} ]+$`, 'u');
const FIRST_LETTER_RIGHT_TO_LEFT = new RegExp(String.raw`^\P{L}*[${RIGHT_TO_LEFT}]`, 'u');

const RIGHT_TO_LEFT_LETTERS = new RegExp(`[${RIGHT_TO_LEFT}]`, 'gu');

/** A file in one language may quote another, so each cue is judged by itself. */
export function runsRightToLeft(text: string, language: string): boolean {
  if (!HAS_RIGHT_TO_LEFT.test(text)) return false;
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  return (
    FIRST_LETTER_RIGHT_TO_LEFT.test(text) ||
    2 * count(RIGHT_TO_LEFT_LETTERS) > count(/\p{L}/gu) ||
    isRightToLeft(language)
  );
}

/**
 * For players that set every line from left to right, and so would put a full stop at the wrong
 * end of an Arabic or Hebrew one. `written` is the line with its markup.
 */
export function embedRightToLeft(written: string, line = written): string {
  if (!HAS_RIGHT_TO_LEFT.test(line) || ONLY_RIGHT_TO_LEFT.test(line)) return written;
  return `${RIGHT_TO_LEFT_EMBEDDING}${written}${END_OF_EMBEDDING}`;
}

/** For browsers, which take a line's direction from its first letter: it may be a Latin name's. */
export function leadRightToLeft(written: string, line = written): string {
  if (!HAS_RIGHT_TO_LEFT.test(line) || FIRST_LETTER_RIGHT_TO_LEFT.test(line)) return written;
  return `${RIGHT_TO_LEFT_MARK}${written}`;
}

/**
 * Takes the marks that the writers add out of the pieces of a line, so that files can go round
 * without gathering them.
 */
export function withoutAddedMarks(pieces: readonly string[]): string[] {
  const first = pieces.findIndex((piece) => piece.trim() !== '');
  const last = pieces.findLastIndex((piece) => piece.trim() !== '');
  const isEmbedded = pieces[first]?.trimStart().startsWith(RIGHT_TO_LEFT_EMBEDDING);
  return pieces.map((piece, index) => {
    const opened = index === first ? piece.replace(/^\s*\u202b?\u200f?/u, '') : piece;
    const closed = index === last && isEmbedded ? opened.replace(/\u202c\s*$/u, '') : opened;
    return closed.replace(/(?<=[<{[\\&,-])\u2060/gu, '');
  });
}
