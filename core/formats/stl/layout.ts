// EBU Tech 3264: a header of ASCII fields, and then blocks of times and text.
import { BASIC_COLOURS } from '../colours.ts';

export const HEADER_BYTES = 1024;
export const BLOCK_BYTES = 128;
export const TEXT_OFFSET = 16;

/** The offset and the length of each field of the header that we use. */
export const HEADER = {
  codePage: [0, 3],
  diskFormat: [3, 8],
  display: [11, 1],
  codeTable: [12, 2],
  language: [14, 2],
  createdOn: [224, 6],
  revisedOn: [230, 6],
  revision: [236, 2],
  blockCount: [238, 5],
  subtitleCount: [243, 5],
  groupCount: [248, 3],
  mostCharacters: [251, 2],
  mostRows: [253, 2],
  timecodeStatus: [255, 1],
  programmeStart: [256, 8],
  firstCue: [264, 8],
  diskCount: [272, 1],
  diskNumber: [273, 1],
} as const;
export type HeaderField = keyof typeof HEADER;

export const BLOCK = { extension: 3, start: 5, end: 9, row: 13, justification: 14, isComment: 15 };
export const LAST_BLOCK = 0xff;
export const USER_DATA = 0xfe;

export const CODE = {
  endBox: 0x0a,
  startBox: 0x0b,
  doubleHeight: 0x0d,
  italicOn: 0x80,
  italicOff: 0x81,
  underlineOn: 0x82,
  underlineOff: 0x83,
  newRow: 0x8a,
  unused: 0x8f,
};
/** Each has its index as its code. */
export const COLOURS: readonly string[] = Object.values(BASIC_COLOURS);

export const TELETEXT_ROWS = 23;
/** By the number that a block has for it. Zero leaves the text as it stands. */
export const JUSTIFICATIONS = ['centre', 'left', 'centre', 'right'] as const;

// prettier-ignore
export const LANGUAGE_CODES = new Map(Object.entries({
  sq: '01', br: '02', ca: '03', hr: '04', cy: '05', cs: '06', da: '07', de: '08', en: '09',
  es: '0A', et: '0C', eu: '0D', fo: '0E', fr: '0F', ga: '11', gl: '13', is: '14', it: '15',
  lv: '18', lb: '19', lt: '1A', hu: '1B', mt: '1C', nl: '1D', no: '1E', pl: '20', pt: '21',
  ro: '22', sr: '24', sk: '25', sl: '26', fi: '27', sv: '28', tr: '29', uk: '49', ru: '56',
  he: '6C', el: '70', bg: '77', ar: '7E',
}));
