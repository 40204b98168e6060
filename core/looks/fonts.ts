// libass looks for a missing letter only among a machine's own fonts, so we name each letter's font.
import { baseLanguage } from '../languages.ts';
import facts from './font-facts.json' with { type: 'json' };
import {
  CJK_FAMILIES,
  EMOJI_FAMILY,
  FAMILIES,
  type Family,
  type FontFile,
  fontFileName,
  LOOK_FAMILIES,
  SCRIPT_FAMILIES,
} from './font-files.ts';
import type { LookFont } from './look.ts';

/** How wide a letter usually is. */
export interface Advances {
  small: number;
  capital: number;
}

/** Lengths are in ems. */
export interface FaceFacts {
  /** What libass finds it by. */
  name: string;
  /** ASS gives a font's size as the height of its line. */
  height: number;
  latin: Advances;
  other: Advances;
}

/** Both are by a file's name. */
export interface FontFacts {
  faces: Partial<Record<string, FaceFacts>>;
  characters: Partial<Record<string, string>>;
}

export interface Face extends FaceFacts {
  file: FontFile;
}

const FACTS: FontFacts = facts;
/** These draw nothing, so any font will do. */
const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}]/u;
const GREEK = /\p{sc=Greek}/u;
const LETTER = /\p{L}/u;

const patterns = new Map<Family, RegExp>();

function has(family: Family, character: string): boolean {
  let pattern = patterns.get(family);
  if (!pattern) {
    const ranges = FACTS.characters[fontFileName(family.regular)] ?? '';
    pattern = new RegExp(`[${ranges.replace(/([\da-f]+) ?/g, '\\u{$1}')}]`, 'u');
    patterns.set(family, pattern);
  }
  return pattern.test(character);
}

export function faceOf(family: Family, style: { bold: boolean; italic: boolean }): Face {
  const { regular, bold } = (style.italic ? family.italic : undefined) ?? family;
  const file = style.bold ? bold : regular;
  const known = FACTS.faces[fontFileName(file)];
  if (!known) throw new Error(`${file} is not in font-facts.json.`);
  return { ...known, file };
}

/** In the order in which they are tried. Chinese and Japanese draw the same characters differently. */
export function familiesFor(font: LookFont, language: string): [Family, ...Family[]] {
  const { zh, ja, ko } = CJK_FAMILIES;
  const own = { ja, ko }[baseLanguage(language)] ?? zh;
  const others = new Set([...SCRIPT_FAMILIES, own, zh, ja, ko, EMOJI_FAMILY]);
  return [LOOK_FAMILIES[font], ...others];
}

/** Marks, digits and punctuation stay in the font of the text before them, if it has them. */
export function familyOf(character: string, families: readonly Family[], before: Family): Family {
  const stays = INVISIBLE.test(character) || (!LETTER.test(character) && has(before, character));
  if (stays) return before;
  // Many fonts have the few Greek letters that formulas use, and no others.
  const needed = GREEK.test(character) ? [character, 'α'] : [character];
  return families.find((family) => needed.every((each) => has(family, each))) ?? before;
}

/** The characters of a text that none of our fonts can draw. */
export function undrawable(text: string): string[] {
  return [...new Set(text)].filter(
    (character) => !INVISIBLE.test(character) && !FAMILIES.some((each) => has(each, character)),
  );
}
