import { cellOf } from '../../captions/placement.ts';
import { fieldsOfFrame, frameAt, frameOfLabel, type Timebase } from '../../frames/timecode.ts';
import { baseLanguage } from '../../languages.ts';
import type { TextStyle } from '../../transcript/model.ts';
import { PLAIN } from '../../transcript/styles.ts';
import { CODE_TABLES, encodeStl } from '../stl/characters.ts';
import {
  BLOCK,
  BLOCK_BYTES,
  CODE,
  COLOURS,
  HEADER,
  HEADER_BYTES,
  type HeaderField,
  JUSTIFICATIONS,
  LANGUAGE_CODES,
  LAST_BLOCK,
  TELETEXT_ROWS,
  TEXT_OFFSET,
} from '../stl/layout.ts';
import { type Glyph, Typesetter, wordsOfGlyphs } from './cells.ts';
import { cuesWithNamesInText, type Source, type WrittenCue } from './source.ts';

/** Of teletext's 40 columns, three go to the codes that open a row. */
const TELETEXT_CHARACTERS = 37;
const TEXT_BYTES = BLOCK_BYTES - TEXT_OFFSET;
/** Subtitles are numbered in two bytes. */
const MOST_SUBTITLES = 0x10000;
const SPACE = 0x20;

/** The table that holds the most of the text's characters. */
function codeTableFor({ transcript }: Source): [id: string, table: string] {
  const used = [
    ...new Set(transcript.words.slice(0, 5000).flatMap(({ text }) => Array.from(text))),
  ];
  const heldBy = (table: string): number => used.filter((each) => encodeStl(each, table)).length;
  return [...CODE_TABLES].reduce((best, each) => (heldBy(each[1]) > heldBy(best[1]) ? each : best));
}

function switchesBetween(before: TextStyle, after: TextStyle): number[] {
  return [
    before.italic !== after.italic && (after.italic ? CODE.italicOn : CODE.italicOff),
    before.underline !== after.underline &&
      (after.underline ? CODE.underlineOn : CODE.underlineOff),
  ].filter((code) => code !== false);
}

/** A colour's code takes the place of a space, so a word has one colour. */
function rowBytes(glyphs: readonly Glyph[], table: string, isTeletext: boolean): number[] {
  const bytes = isTeletext ? [CODE.doubleHeight] : [];
  let style = PLAIN;
  let colour: string | undefined;
  for (const [index, word] of wordsOfGlyphs(glyphs).entries()) {
    const own = (word.find(({ character }) => /[\p{L}\p{N}]/u.test(character)) ?? word[0])?.style
      .colour;
    if (own !== colour) bytes.push(COLOURS.indexOf(own ?? '#ffffff'));
    else if (index > 0) bytes.push(SPACE);
    if (index === 0 && isTeletext) bytes.push(CODE.startBox, CODE.startBox);
    colour = own;

    for (const glyph of word) {
      bytes.push(
        ...switchesBetween(style, glyph.style),
        ...(encodeStl(glyph.character, table) ?? []),
      );
      style = glyph.style;
    }
  }
  return [
    ...bytes,
    ...switchesBetween(style, PLAIN),
    ...(isTeletext ? [CODE.endBox, CODE.endBox] : []),
  ];
}

/** Each line is two rows high. */
function firstRowOf(cue: WrittenCue, lineCount: number): number {
  const lowest = Math.max(1, TELETEXT_ROWS + 1 - 2 * lineCount);
  return { top: 1, middle: Math.ceil(lowest / 2), bottom: lowest }[cellOf(cue.placement).row];
}

function blocksOf(
  cue: WrittenCue,
  number: number,
  rows: number[][],
  timebase: Timebase,
): Uint8Array[] {
  const text = rows.flatMap((row, index) => (index > 0 ? [CODE.newRow, CODE.newRow, ...row] : row));
  const start = frameAt(cue.startMs, timebase.fps);
  const end = Math.max(start + 1, frameAt(cue.endMs, timebase.fps));
  // The last block always ends in unused space.
  const count = Math.floor(text.length / TEXT_BYTES) + 1;

  return Array.from({ length: count }, (_, index) => {
    const block = new Uint8Array(BLOCK_BYTES).fill(CODE.unused, TEXT_OFFSET);
    new DataView(block.buffer).setUint16(1, number % MOST_SUBTITLES, true);
    block[BLOCK.extension] = index === count - 1 ? LAST_BLOCK : index;
    block.set(fieldsOfFrame(start, timebase), BLOCK.start);
    block.set(fieldsOfFrame(end, timebase), BLOCK.end);
    block[BLOCK.row] = firstRowOf(cue, rows.length);
    block[BLOCK.justification] = JUSTIFICATIONS.lastIndexOf(cellOf(cue.placement).side);
    block.set(text.slice(index * TEXT_BYTES, (index + 1) * TEXT_BYTES), TEXT_OFFSET);
    return block;
  });
}

function headerOf(fields: Record<HeaderField, string | number>): Uint8Array {
  const header = new Uint8Array(HEADER_BYTES).fill(SPACE);
  for (const [name, [offset, length]] of Object.entries(HEADER)) {
    const text = String(fields[name as HeaderField])
      .padStart(length, '0')
      .slice(-length);
    header.set(new TextEncoder().encode(text), offset);
  }
  return header;
}

/** EBU Tech 3264: for teletext if every line fits that, and otherwise as open subtitles. */
export function writeStl(source: Source): Uint8Array {
  const { language, frames } = source.transcript;
  const timebase = { fps: frames?.fps ?? 25 };
  const [codeTable, table] = codeTableFor(source);
  const typesetter = new Typesetter(
    (character) => encodeStl(character, table) !== undefined,
    COLOURS,
  );
  const cues = Array.from(cuesWithNamesInText(source), (cue) => ({
    cue,
    lines: cue.styled.map((line) => typesetter.glyphsOf(line)),
  }));

  const longest = cues
    .flatMap(({ lines }) => lines)
    .reduce((most, { length }) => Math.max(most, length), 0);
  const isTeletext = longest <= TELETEXT_CHARACTERS;
  if (!isTeletext)
    source.note(
      `It is marked as open subtitles, since teletext holds only ${TELETEXT_CHARACTERS} characters a line.`,
    );
  for (const note of typesetter.notes()) source.note(note);

  const blocks = cues.flatMap(({ cue, lines }, index) =>
    blocksOf(
      cue,
      index + 1,
      lines.map((line) => rowBytes(line, table, isTeletext)),
      timebase,
    ),
  );
  const digitsOf = (frame: number): string =>
    fieldsOfFrame(frame, timebase)
      .map((field) => String(field).padStart(2, '0'))
      .join('');
  const today = new Date().toISOString().slice(2, 10).replaceAll('-', '');
  const header = headerOf({
    codePage: 850,
    diskFormat: `STL${Math.round(timebase.fps)}.01`,
    display: isTeletext ? 1 : 0,
    codeTable,
    language: LANGUAGE_CODES.get(baseLanguage(language)) ?? 0,
    createdOn: today,
    revisedOn: today,
    revision: 0,
    blockCount: blocks.length,
    subtitleCount: cues.length,
    groupCount: 1,
    mostCharacters: isTeletext ? 40 : Math.min(99, longest),
    mostRows: TELETEXT_ROWS,
    timecodeStatus: 1,
    programmeStart: digitsOf(frameOfLabel(source.startTimecode ?? '0', timebase)),
    firstCue: digitsOf(frameAt(cues[0]?.cue.startMs ?? 0, timebase.fps)),
    diskCount: 1,
    diskNumber: 1,
  });

  const file = new Uint8Array(HEADER_BYTES + blocks.length * BLOCK_BYTES);
  file.set(header);
  for (const [index, block] of blocks.entries())
    file.set(block, HEADER_BYTES + index * BLOCK_BYTES);
  return file;
}
