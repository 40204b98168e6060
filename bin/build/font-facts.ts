// Reads from the fonts what captions need to know before any font is loaded. After a change of
// fonts, `npm run font-facts` writes it to core/looks/font-facts.json.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { create, type Font } from 'fontkit';
import {
  FAMILIES,
  type Family,
  filesOf,
  FONT_FILES,
  type FontFile,
  fontFileName,
} from '#core/looks/font-files.ts';
import type { Advances, FaceFacts, FontFacts } from '#core/looks/fonts.ts';
import { lastOf, splitIntoRuns } from '#core/transcript/runs.ts';
import { projectRoot } from '../setup/paths.js';

/** The commonest letters of the scripts whose letters differ in width. */
const COMMON_LETTERS = { latin: 'etaoinshrdlucm', cyrillic: 'оеаинтсрвлкмдп', thai: 'กนรอามงยเ' };

const { resolve } = createRequire(import.meta.url);
const open = (file: FontFile): Font => create(readFileSync(resolve(file))) as Font;
const rounded = (value: number): number => Number(value.toFixed(3));

/** Nothing, where the font lacks the letters. */
function meanAdvance(font: Font, letters: string): number {
  const glyphs = font.glyphsForString(letters);
  const total = glyphs.reduce((sum, glyph) => sum + (glyph.id ? glyph.advanceWidth : 0), 0);
  return rounded(total / glyphs.length / font.unitsPerEm);
}

/** Of the widest of some scripts. */
function advancesOf(font: Font, scripts: string[]): Advances {
  return {
    small: Math.max(...scripts.map((letters) => meanAdvance(font, letters))),
    capital: Math.max(...scripts.map((letters) => meanAdvance(font, letters.toUpperCase()))),
  };
}

function factsOf(font: Font): FaceFacts {
  const { winAscent, winDescent } = font['OS/2'];
  return {
    name: font.familyName ?? '',
    height: rounded((winAscent + winDescent) / font.unitsPerEm),
    latin: advancesOf(font, [COMMON_LETTERS.latin]),
    other: advancesOf(font, Object.values(COMMON_LETTERS)),
  };
}

/** What every file of a family has, as ranges in hexadecimal. */
function charactersOf(family: Family): string {
  const [first, ...others] = filesOf(family).map(open);
  const codes = (first?.characterSet ?? [])
    .filter((code) => [first, ...others].every((font) => font?.hasGlyphForCodePoint(code)))
    .sort((a, b) => a - b);
  return splitIntoRuns(codes, (previous, code) => code > previous + 1)
    .map((run) => [...new Set([run[0], lastOf(run)])].map((code) => code.toString(16)).join('-'))
    .join(' ');
}

export function readFontFacts(): FontFacts {
  return {
    faces: Object.fromEntries(FONT_FILES.map((file) => [fontFileName(file), factsOf(open(file))])),
    characters: Object.fromEntries(
      FAMILIES.map((family) => [fontFileName(family.regular), charactersOf(family)]),
    ),
  };
}

if (process.argv[1] === import.meta.filename) {
  const json = JSON.stringify(readFontFacts(), null, 2);
  writeFileSync(join(projectRoot, 'core/looks/font-facts.json'), `${json}\n`);
}
