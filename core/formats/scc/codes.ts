// CEA-608, the captions of line 21. Each frame carries one word of two 7-bit bytes.
import { ntsc } from '../../frames/timecode.ts';
import { BASIC_COLOURS } from '../colours.ts';

export const FPS = ntsc(30);
export const ROWS = 15;
export const COLUMNS = 32;

/** The commands of the first channel. */
export const COMMAND = {
  popOn: 0x1420,
  backspace: 0x1421,
  deleteToEndOfRow: 0x1424,
  rollUpTwo: 0x1425,
  rollUpThree: 0x1426,
  rollUpFour: 0x1427,
  paintOn: 0x1429,
  restartText: 0x142a,
  resumeText: 0x142b,
  eraseShown: 0x142c,
  carriageReturn: 0x142d,
  eraseHidden: 0x142e,
  flip: 0x142f,
};

/** Plus 1 to 3, it moves the cursor that many columns. */
export const TAB = 0x1720;
/** Plus an attribute, it changes the style and takes the place of a space. */
export const MID_ROW = 0x1120;
/** The code that starts each row, from the top. An attribute is added to it. */
// prettier-ignore
export const ROW_STARTS = [
  0x1140, 0x1160, 0x1240, 0x1260, 0x1540, 0x1560, 0x1640, 0x1660,
  0x1740, 0x1760, 0x1040, 0x1340, 0x1360, 0x1440, 0x1460,
];

/** An attribute is twice a colour's index, or one of these. An odd one underlines. */
export const ITALIC = 0x0e;
/** Plus half of a column that is a multiple of four. Only the start of a row has it. */
export const INDENT = 0x10;
const { white, lime, blue, cyan, red, yellow, magenta } = BASIC_COLOURS;
export const COLOURS: readonly string[] = [white, lime, blue, cyan, red, yellow, magenta];

/** From 0x20. It is ASCII but for ten places. */
export const BASIC = ` !"#$%&'()á+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[é]íóúabcdefghijklmnopqrstuvwxyzç÷Ññ█`;
export const SPECIAL = { first: 0x1130, characters: '®°½¿™¢£♪à èâêîôû' };
/** Each of these replaces the character before it, which is for decoders that don't know them. */
export const EXTENDED = [
  { first: 0x1220, characters: 'ÁÉÓÚÜü‘¡*’—©℠•“”ÀÂÇÈÊËëÎÏïÔÙùÛ«»' },
  { first: 0x1320, characters: 'ÃãÍÌìÒòÕõ{}\\^_|~ÄäÖöß¥¤¦ÅåØø┌┐└┘' },
];
