// One caption as the words of line 21 that load it.
import type { Cell } from '../../../captions/placement.ts';
import type { TextStyle } from '../../../transcript/model.ts';
import { changedStyle, isSameStyle, PLAIN } from '../../../transcript/styles.ts';
import {
  BASIC,
  COLOURS,
  COLUMNS,
  EXTENDED,
  INDENT,
  ITALIC,
  MID_ROW,
  ROW_STARTS,
  ROWS,
  SPECIAL,
  TAB,
} from '../../scc/codes.ts';
import { type Glyph, wordsOfGlyphs } from '../cells.ts';

/** Below this a code is one character's byte, and from it a whole word. */
export const FIRST_CONTROL = 0x1000;
const SPACE = 0x20;

/** A change of style takes the place of a space, so a word has one style. */
interface StyledWord {
  characters: string[];
  style: TextStyle;
}
type Row = StyledWord[];

export function codesOf(character: string): number[] | undefined {
  if (BASIC.includes(character)) return [SPACE + BASIC.indexOf(character)];
  if (SPECIAL.characters.includes(character))
    return [SPECIAL.first + SPECIAL.characters.indexOf(character)];
  const set = EXTENDED.find(({ characters }) => characters.includes(character));
  if (!set) return undefined;
  const plainer = BASIC.indexOf(character.normalize('NFD').charAt(0));
  return [SPACE + Math.max(0, plainer), set.first + set.characters.indexOf(character)];
}

/** A colour ends italics, so text that has both needs two attributes. */
function attributesBetween(before: TextStyle, after: TextStyle): number[] {
  if (isSameStyle(before, after)) return [];
  const underline = Number(after.underline ?? 0);
  const colour = 2 * Math.max(0, COLOURS.indexOf(after.colour ?? '')) + underline;
  if (!after.italic) return [colour];
  return before.colour === after.colour ? [ITALIC + underline] : [colour, ITALIC + underline];
}

/** The first attribute of a row costs no column, and every other takes one. */
function widthOf(row: Row): number {
  return row.reduce((width, { characters, style }, index) => {
    const changes = attributesBetween(row[index - 1]?.style ?? PLAIN, style).length;
    return (
      width + characters.length + (index === 0 ? Math.max(0, changes - 1) : Math.max(1, changes))
    );
  }, 0);
}

/** A line in as few rows as hold it, of about equal length. */
export function rowsOf(line: readonly Glyph[]): Row[] {
  const words = wordsOfGlyphs(line).flatMap((glyphs) => {
    const { style = PLAIN } =
      glyphs.find(({ character }) => /[\p{L}\p{N}]/u.test(character)) ?? glyphs[0] ?? {};
    const characters = glyphs.map(({ character }) => character);
    const room = style.italic && style.colour ? COLUMNS - 1 : COLUMNS;
    return Array.from({ length: Math.ceil(characters.length / room) }, (_, index) => ({
      characters: characters.slice(index * room, (index + 1) * room),
      style: changedStyle(style, { bold: undefined }),
    }));
  });

  function fill(columns: number): Row[] {
    const rows: Row[] = [];
    for (const word of words) {
      const row = rows.at(-1);
      if (row && widthOf([...row, word]) <= columns) row.push(word);
      else rows.push([word]);
    }
    return rows;
  }
  const fewest = fill(COLUMNS).length;
  let columns = COLUMNS;
  while (fewest > 1 && columns > 1 && fill(columns - 1).length === fewest) columns--;
  return fill(columns);
}

/** Puts the cursor at a column, in the style of the row's first word. */
function opening(rowStart: number, column: number, style: TextStyle): number[] {
  const tab = (columns: number): number[] => (columns > 0 ? [TAB + columns] : []);
  const indentTo = (at: number): number[] => [
    rowStart + INDENT + 2 * Math.floor(at / 4),
    ...tab(at % 4),
  ];
  const [first, ...rest] = attributesBetween(PLAIN, style);
  const midRow = (attributes: number[]): number[] => attributes.map((each) => MID_ROW + each);
  if (first === undefined) return indentTo(column);
  if (column < 4) return [rowStart + first, ...tab(column), ...midRow(rest)];
  return [...indentTo(column - 1), ...midRow([first, ...rest])];
}

export function codesOfRows(rows: readonly Row[], { row: height, side }: Cell): number[] {
  const lowest = ROWS - rows.length;
  const top = { top: 0, middle: Math.floor(lowest / 2), bottom: lowest }[height];
  return rows.flatMap((row, index) => {
    const spare = COLUMNS - widthOf(row);
    const column = { left: 0, centre: Math.floor(spare / 2), right: spare }[side];
    return row.flatMap(({ characters, style }, place) => {
      const previous = row[place - 1];
      const changes = attributesBetween(previous?.style ?? PLAIN, style).map(
        (each) => MID_ROW + each,
      );
      const between = changes.length > 0 ? changes : [SPACE];
      const before = previous ? between : opening(ROW_STARTS[top + index] ?? 0, column, style);
      return [...before, ...characters.flatMap((character) => codesOf(character) ?? [])];
    });
  });
}
