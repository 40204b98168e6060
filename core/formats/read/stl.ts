import { tidyPlacement } from '../../captions/placement.ts';
import { frameOfFields, labelOfFrame, ntsc, startOfFrame } from '../../frames/timecode.ts';
import { FrameRate, type Placement, type TextStyle } from '../../transcript/model.ts';
import { lastOf, splitIntoRuns } from '../../transcript/runs.ts';
import { changedStyle, PLAIN } from '../../transcript/styles.ts';
import { readColour } from '../colours.ts';
import { CODE_TABLES, decodeStl } from '../stl/characters.ts';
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
  USER_DATA,
} from '../stl/layout.ts';
import { UnreadableFile } from '../unreadable-file.ts';
import type { Subtitles, Utterance } from './subtitles.ts';

const CHANGES = new Map<number, TextStyle>([
  ...COLOURS.map((hex, code): [number, TextStyle] => [code, { colour: readColour(hex) }]),
  [CODE.italicOn, { italic: true }],
  [CODE.italicOff, { italic: undefined }],
  [CODE.underlineOn, { underline: true }],
  [CODE.underlineOff, { underline: undefined }],
  // In teletext, each row starts white.
  [CODE.newRow, { colour: undefined }],
]);

const NTSC_FORMATS = new Map([
  [23, ntsc(24)],
  [30, ntsc(30)],
  [60, ntsc(60)],
]);

function fieldOf(bytes: Uint8Array, field: HeaderField): string {
  const [offset, length] = HEADER[field];
  return String.fromCharCode(...bytes.subarray(offset, offset + length));
}

export function isStl(bytes: Uint8Array): boolean {
  return /^STL\d\d\.01$/.test(fieldOf(bytes, 'diskFormat'));
}

const isCharacter = (byte: number): boolean => (byte & 0x7f) >= 0x20 && byte !== 0x7f;

function utterancesOf(text: readonly number[], table: string): Utterance[] {
  let style = PLAIN;
  const runs = splitIntoRuns(
    text,
    (previous, byte) => !isCharacter(previous) || !isCharacter(byte),
  );
  return runs.flatMap((run) => {
    const [code] = run;
    if (isCharacter(code)) return { text: decodeStl(run, table), style };
    style = changedStyle(style, CHANGES.get(code) ?? {});
    if (code === CODE.newRow) return { text: '\n' };
    // A code of teletext takes the place of a character.
    return code < 0x20 ? { text: ' ' } : [];
  });
}

/** Goes by where the middle of the text is. */
function rowOf(firstRow: number, text: readonly number[], rows: number): Placement['row'] {
  const rowsBelow = text.filter((byte) => byte === CODE.newRow).length;
  if (firstRow + rowsBelow >= rows * 0.7) return 'bottom';
  return firstRow <= rows / 4 ? 'top' : 'middle';
}

/** EBU STL. Its times count from the start of the programme, if the header names one before them. */
export function readStl(bytes: Uint8Array): Subtitles {
  const stated = Number(fieldOf(bytes, 'diskFormat').slice(3, 5));
  const fps = FrameRate.safeParse(NTSC_FORMATS.get(stated) ?? stated).data;
  if (!fps || bytes.length < HEADER_BYTES)
    throw new UnreadableFile('This STL file is damaged or cut short.');
  const table = CODE_TABLES.get(fieldOf(bytes, 'codeTable')) ?? 'latin';
  const isTeletext = /[12]/.test(fieldOf(bytes, 'display'));
  const rows = (!isTeletext && Number(fieldOf(bytes, 'mostRows'))) || TELETEXT_ROWS;

  const blockCount = (bytes.length - HEADER_BYTES) / BLOCK_BYTES;
  const blocks = Array.from({ length: Math.floor(blockCount) }, (_, index) => {
    const offset = HEADER_BYTES + index * BLOCK_BYTES;
    return bytes.subarray(offset, offset + BLOCK_BYTES);
  }).filter((block) => block[BLOCK.extension] !== USER_DATA && block[BLOCK.isComment] !== 1);
  const subtitles = splitIntoRuns(blocks, (previous) => previous[BLOCK.extension] === LAST_BLOCK);

  const frameAt = (block: Uint8Array, offset: number): number =>
    frameOfFields([...block.subarray(offset, offset + 4)], { fps });
  const programme = frameOfFields(
    fieldOf(bytes, 'programmeStart').match(/\d\d/g)?.map(Number) ?? [],
    { fps },
  );
  const inProgramme = subtitles.filter(([block]) => frameAt(block, BLOCK.start) >= programme);
  // A first subtitle before the programme is a slate, which names the file and is never shown.
  const hasProgramme = inProgramme.length >= Math.max(1, subtitles.length - 1);
  const firstFrame = hasProgramme ? programme : 0;

  const cues = (hasProgramme ? inProgramme : subtitles).map((run, index) => {
    const block = lastOf(run);
    const text = run
      .flatMap((each) => [...each.subarray(TEXT_OFFSET)])
      .filter((byte) => byte !== CODE.unused);
    const row = rowOf(block[BLOCK.row] ?? rows, text, rows);
    return {
      line: index + 1,
      startMs: startOfFrame(frameAt(run[0], BLOCK.start) - firstFrame, fps),
      endMs: Math.max(0, startOfFrame(frameAt(block, BLOCK.end) - firstFrame, fps)),
      utterances: utterancesOf(text, table),
      placement: tidyPlacement({
        row,
        side: JUSTIFICATIONS[block[BLOCK.justification] ?? 0] ?? 'centre',
      }),
    };
  });

  const code = fieldOf(bytes, 'language').toUpperCase();
  const notices = [
    !Number.isInteger(blockCount) && {
      code: 'cut-short',
      message: 'The file is cut short, so its last subtitle is missing.',
    },
    cues.length < subtitles.length && {
      code: 'slate',
      message: 'Left out the subtitle that comes before the start of the programme.',
    },
  ].filter((notice) => notice !== false);
  return {
    cues,
    unreadableLines: [],
    language: [...LANGUAGE_CODES].find(([, each]) => each === code)?.[0],
    frames: { fps, ...(firstFrame > 0 && { startTimecode: labelOfFrame(firstFrame, { fps }) }) },
    notices,
  };
}
