import { BOTTOM, type Cell, cellOfKeypad, tidyPlacement } from '../../captions/placement.ts';
import type { TextStyle } from '../../transcript/model.ts';
import { changedStyle, PLAIN } from '../../transcript/styles.ts';
import { cellOfLegacy, Overrides, readAssColour } from './ass-overrides.ts';
import { LINE_END, millisecondsOf, type Subtitles, type Utterance } from './subtitles.ts';

const USUAL_EVENT_FORMAT = 'Layer,Start,End,Style,Name,MarginL,MarginR,MarginV,Effect,Text';
const TIME = /^(-?)(\d{1,6}):(\d{1,2}):(\d{1,2})(?:[.,:](\d+))?$/;
/** A brace that has a backslash before it is text. */
const BLOCK = /((?<!\\)\{[^{}]*\})/;
const ESCAPES: Record<string, string> = { N: '\n', n: '\n', h: '\u00a0', '{': '{', '}': '}' };

type Row = Map<string, string>;

interface NamedStyle {
  text: TextStyle;
  cell: Cell;
}

export function isAss(text: string): boolean {
  return /^[ \t]*\[(?:Script Info|Events)\][ \t]*$/im.test(text) && !/^[\d\s:,.]*-->/.test(text);
}

/** The last field takes the rest of the line, commas and all. */
function rowOf(format: string, line: string): Row {
  const names = format.split(',').map((name) => name.trim().toLowerCase());
  const values = line.split(',');
  const last = values.splice(names.length - 1).join(',');
  return new Map([...values, last].map((value, index) => [names[index] ?? '', value.trim()]));
}

function styleOf(row: Row, isLegacy: boolean): NamedStyle {
  const flag = (name: string): true | undefined => Number(row.get(name) ?? 0) !== 0 || undefined;
  const alignment = Number(row.get('alignment')) || 2;
  return {
    text: changedStyle(PLAIN, {
      italic: flag('italic'),
      bold: flag('bold'),
      underline: flag('underline'),
      colour: readAssColour(row.get('primarycolour') ?? ''),
    }),
    cell: isLegacy ? cellOfLegacy(alignment) : cellOfKeypad(alignment),
  };
}

/** A time before the start is the start. */
function timeOf(written = ''): number | undefined {
  const [, sign, ...fields] = TIME.exec(written) ?? [];
  if (sign === undefined) return undefined;
  return sign === '-' ? 0 : millisecondsOf(fields);
}

function utterancesOf(row: Row, overrides: Overrides): Utterance[] {
  const voice = (row.get('name') ?? row.get('actor')) || undefined;
  return (row.get('text') ?? '').split(BLOCK).flatMap((piece, index) => {
    if (index % 2 === 1) overrides.read(piece.slice(1, -1));
    if (index % 2 === 1 || overrides.isDrawing) return [];
    const text = piece.replace(/\\([Nnh{}])/g, (_, escaped: string) => ESCAPES[escaped] ?? '');
    return { text, voice, style: overrides.style };
  });
}

/** Renderers work a missing side out from the other. */
function resolutionOf(info: Row): { width: number; height: number } {
  const [width, height] = [Number(info.get('playresx')), Number(info.get('playresy'))];
  return { width: width || (height * 4) / 3 || 384, height: height || (width * 3) / 4 || 288 };
}

/** Advanced SubStation Alpha, and the SubStation Alpha before it. */
export function readAss(text: string): Subtitles {
  const subtitles: Subtitles = { cues: [], unreadableLines: [] };
  const info: Row = new Map();
  const styles = new Map<string, NamedStyle>();
  const styleNamed = (name = ''): NamedStyle | undefined => styles.get(name.replace(/^\*/, ''));

  function readEvent(row: Row, line: number): void {
    const [startMs, endMs] = [timeOf(row.get('start')), timeOf(row.get('end'))];
    if (startMs === undefined || endMs === undefined) {
      subtitles.unreadableLines.push(line);
      return;
    }
    const style = styleNamed(row.get('style')) ?? styleNamed('Default');
    const overrides = new Overrides(style?.text, (name) => styleNamed(name)?.text);
    const utterances = utterancesOf(row, overrides);
    const { point, cell = style?.cell ?? BOTTOM } = overrides;
    const { width, height } = resolutionOf(info);
    const inPercent = point && { x: (100 * point.x) / width, y: (100 * point.y) / height };
    const placement = tidyPlacement({ ...cell, ...inPercent });
    subtitles.cues.push({ line, startMs, endMs, utterances, placement });
    subtitles.hasOtherStyling ||= overrides.hasOthers;
  }

  let [section, format] = ['', USUAL_EVENT_FORMAT];
  for (const [index, line] of text.split(LINE_END).entries()) {
    const heading = /^\s*\[([\w +]+)\]\s*$/.exec(line)?.[1];
    if (heading !== undefined) [section, format] = [heading.toLowerCase(), USUAL_EVENT_FORMAT];

    const [, name = '', value = ''] = /^\s*([a-z]+):(.*)/is.exec(line) ?? [];
    const key = name.toLowerCase();
    if (key === 'format') format = value;
    else if (key === 'dialogue') readEvent(rowOf(format, value), index + 1);
    else if (section === 'script info') info.set(key, value.trim());
    else if (key === 'style') {
      const row = rowOf(format, value);
      styles.set((row.get('name') ?? '').replace(/^\*/, ''), styleOf(row, section === 'v4 styles'));
    }
  }
  return subtitles;
}
