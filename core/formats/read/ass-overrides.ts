// The codes in braces of ASS, which SRT files borrow. https://aegisub.org/docs/latest/ass_tags/
import { type Cell, cellOfKeypad } from '../../captions/placement.ts';
import type { TextStyle } from '../../transcript/model.ts';
import { changedStyle, PLAIN } from '../../transcript/styles.ts';
import { readColour } from '../colours.ts';

const SWITCHES = { i: 'italic', b: 'bold', u: 'underline' } as const;

/** `&HBBGGRR&`, with or without an alpha before it, or the same as a decimal. */
export function readAssColour(written: string): string | undefined {
  const digits = /H([\da-f]+)/i.exec(written)?.[1];
  const value = digits === undefined ? Number(written) : parseInt(digits.slice(-6), 16);
  if (written.trim() === '' || Number.isNaN(value)) return undefined;
  const channels = [0, 8, 16].map((shift) =>
    ((value >> shift) & 0xff).toString(16).padStart(2, '0'),
  );
  return readColour(`#${channels.join('')}`);
}

/** SSA counts 1 to 3 along the bottom, and adds 4 for the top and 8 for the middle. */
export function cellOfLegacy(alignment: number): Cell {
  const rowStart = [0, 6, 3][Math.floor((alignment - 1) / 4)] ?? 0;
  return cellOfKeypad(rowStart + Math.min(3, ((alignment - 1) % 4) + 1));
}

/** What the codes so far have made of a cue. */
export class Overrides {
  style: TextStyle;
  cell: Cell | undefined;
  /** In the script's own pixels. */
  point: { x: number; y: number } | undefined;
  /** What follows is a shape's outline, and not text. */
  isDrawing = false;
  hasOthers = false;

  constructor(
    private readonly base: TextStyle = PLAIN,
    private readonly styleNamed: (name: string) => TextStyle | undefined = () => undefined,
  ) {
    this.style = base;
  }

  /** Takes what is between one pair of braces. Whatever comes before a backslash is a comment. */
  read(block: string): void {
    const [, ...codes] = block.replace(/\\t\([^)]*\)?/g, '\\t').split('\\');
    for (const code of codes) this.#readCode(code.trim());
  }

  #readCode(code: string): void {
    const [, name = '', value = ''] = /^(an|pos|move|1?c|[aibup](?=\d|$)|r)(.*)/s.exec(code) ?? [];
    const number = Number(value);
    if (name === 'i' || name === 'b' || name === 'u') {
      const part = SWITCHES[name];
      // Bold may also be a weight, such as 400 or 700.
      const isOn = value === '' ? this.base[part] : number === 1 || number > 500;
      this.style = changedStyle(this.style, { [part]: isOn || undefined });
    } else if (/^1?c(&?H[\da-f]+&?)?$/i.test(code)) {
      const colour = value === '' ? this.base.colour : readAssColour(value);
      this.style = changedStyle(this.style, { colour });
    } else if (name === 'r') {
      this.style = this.styleNamed(value) ?? this.base;
    } else if (name === 'p') {
      this.isDrawing = number > 0;
    } else if ((name === 'an' || name === 'a') && Number.isInteger(number) && number > 0) {
      this.cell ??= name === 'an' ? cellOfKeypad(number) : cellOfLegacy(number);
    } else if (name === 'pos' || name === 'move') {
      const [x = NaN, y = NaN] = value.slice(1).split(',').map(parseFloat);
      this.point ??= { x, y };
    } else {
      this.hasOthers = true;
    }
  }
}
