// Speech and queries are both read as a row of units: words, or single characters in the scripts
// that don't put spaces between words (or, as Korean, between a word and its particle).
import { fold } from './fold.ts';

const UNSPACED_SCRIPTS = [
  'Han',
  'Hiragana',
  'Katakana',
  'Hangul',
  'Thai',
  'Lao',
  'Khmer',
  'Myanmar',
];
/** With the Japanese mark for a long vowel, which belongs to no one script. */
const UNSPACED = `[ー${UNSPACED_SCRIPTS.map((script) => `\\p{Script=${script}}`).join('')}]`;

const UNIT = new RegExp(`${UNSPACED}|(?:(?!${UNSPACED})[\\p{L}\\p{M}\\p{N}])+`, 'gu');
const IS_UNSPACED = new RegExp(UNSPACED, 'u');

/** Units that have to follow each other: `don't`, `e-mail` and `会議` are two units each. */
export type Term = string[];

export function unitsOf(text: string): string[] {
  return fold(text).match(UNIT) ?? [];
}

/** A phrase in quotation marks, whose last may not have been typed yet, or else a word. */
const TERM = /["“”„«「][^"“”»」]*["“”»」]?|[^\s"“”„«「]+/gu;

export function termsOf(query: string): Term[] {
  return (query.match(TERM) ?? []).map(unitsOf).filter((term) => term.length > 0);
}

/** What an index holds: each unit, and each pair of characters, since one alone says little. */
export function keysOf(units: readonly string[]): Set<string> {
  const keys = new Set(units);
  let previous: string | undefined;
  for (const unit of units) {
    const character = IS_UNSPACED.test(unit) ? unit : undefined;
    if (previous && character) keys.add(previous + character);
    previous = character;
  }
  return keys;
}
