import { LINE_END, millisecondsOf, type Subtitles } from './subtitles.ts';
import { readVttSettings } from './vtt-settings.ts';
import { readClassStyles, readVttText } from './vtt-text.ts';

const SIGNATURE = /^\s*WEBVTT(?:\s|$)/;

/** Some converters only put a signature on an SRT file, and leave its commas in the times. */
const OPENS_WITH_COMMA_TIMES = /^[^>]*:\d\d,\d{3} -->/;

const NOT_A_CUE = /^(?:NOTE|STYLE|REGION)\b/;
const LANGUAGE_HEADER = /^Language:\s*([\w-]+)/;
/** Early Teams wrote each field as a plain number, so `0:0:2.50` is 2 s and 50 ms. */
const OPENS_WITH_UNPADDED_TIMES = /^[^>]*\n\d:\d:\d{1,2}\.\d{1,3} -->/;
const UNPADDED_TIME = String.raw`(\d{1,2}):(\d{1,2}):(\d{1,2})\.(\d{1,3})`;

/** A segment of an HLS stream says which moment of the stream's 90 kHz clock one of its own is. */
const TIMESTAMP_MAP =
  /^X-TIMESTAMP-MAP=(?=.*MPEGTS:(\d+))(?=.*LOCAL:(?:(\d+):)?(\d+):(\d+)\.(\d+))/;
const TICKS_A_MILLISECOND = 90;

export function isVtt(text: string): boolean {
  return SIGNATURE.test(text);
}

/** Lines that belong together, and the number of the first. */
interface Block {
  line: number;
  lines: string[];
}

/** https://www.w3.org/TR/webvtt1/#file-parsing */
export function readVtt(text: string): Subtitles {
  const [header, ...blocks] = blocksOf(text.replaceAll('\0', '\ufffd').split(LINE_END));
  const timingsPattern = timingsPatternFor(text);
  const classStyles = readClassStyles(text);
  const language = header?.lines.map((line) => LANGUAGE_HEADER.exec(line)?.[1]).find(Boolean);
  const subtitles: Subtitles = { cues: [], unreadableLines: [], language };

  const streamStartMs = streamTimeOf(header);
  let offsetMs = 0;
  const timeOf = ([hours, minutes, seconds, ms = '']: (string | undefined)[]): number =>
    Math.max(0, offsetMs + millisecondsOf([hours, minutes, seconds, ms.padStart(3, '0')]));

  for (const [index, block] of blocks.entries()) {
    const { line, lines } = block;
    const timings = timingsPattern.exec(lines[0] ?? '');
    if (timings) {
      // Some programs leave an empty line between a cue's times and its text.
      const isTextAdrift = lines.length === 1 && isStrayText(blocks, index + 1);
      const payload = isTextAdrift ? blocks[index + 1]?.lines.splice(0) : lines.slice(1);
      const content = readVttText(payload?.join('\n') ?? '', classStyles, offsetMs);
      const settings = readVttSettings(timings[9] ?? '');
      const [startMs, endMs] = [timeOf(timings.slice(1, 5)), timeOf(timings.slice(5, 9))];
      subtitles.cues.push({
        line,
        startMs,
        endMs,
        utterances: content.utterances,
        placement: settings.placement,
      });
      subtitles.hasOtherStyling ||= content.hasOtherStyling || settings.hasOthers;
    } else if (isVtt(lines[0] ?? '')) {
      offsetMs = Math.round(streamTimeOf(block) - streamStartMs);
    } else if (lines[0]?.includes('-->') || isStrayText(blocks, index)) {
      subtitles.unreadableLines.push(line);
    }
  }
  return subtitles;
}

/** Text that is no cue, no identifier of one, no note and no header. */
function isStrayText(blocks: readonly Block[], index: number): boolean {
  const {
    line,
    lines: [first = '', ...rest],
  } = blocks[index] ?? { line: 0, lines: [] };
  const isIdentifier = rest.length === 0 && blocks[index + 1]?.line === line + 1;
  const isOther = NOT_A_CUE.test(first) || isVtt(first) || first.includes('-->');
  return [first, ...rest].join('').trim() !== '' && !isIdentifier && !isOther;
}

function streamTimeOf(header: Block | undefined): number {
  const [, ticks, ...local] =
    header?.lines.map((line) => TIMESTAMP_MAP.exec(line)).find(Boolean) ?? [];
  return ticks === undefined ? 0 : Number(ticks) / TICKS_A_MILLISECOND - millisecondsOf(local);
}

function timingsPatternFor(text: string): RegExp {
  const decimalMark = OPENS_WITH_COMMA_TIMES.test(text) ? '[.,]' : '[.]';
  const time = OPENS_WITH_UNPADDED_TIMES.test(text)
    ? UNPADDED_TIME
    : String.raw`(?:(\d{1,6}):)?([0-5]\d):([0-5]\d)${decimalMark}(\d{3})(?!\d)`;
  const space = String.raw`[ \t\f]*`;
  return new RegExp(`^${space}${time}${space}-->${space}${time}${space}(.*)`, 's');
}

/** An empty line ends a block and a line with an arrow starts one, so an identifier stands alone. */
function blocksOf(lines: readonly string[]): Block[] {
  const blocks: Block[] = [];
  for (const [index, text] of lines.entries()) {
    if (text === '' || (blocks.length === 0 && text.trim() === '')) continue;
    const block = blocks.at(-1);
    const continues = block && lines[index - 1] !== '' && !text.includes('-->');
    // An editor may leave spaces on the line between cues, and then the next identifier joins in.
    const opensCue = lines[index - 1]?.trim() === '' && lines[index + 1]?.includes('-->');
    if (continues && !opensCue && text !== 'WEBVTT') block.lines.push(text);
    else blocks.push({ line: index + 1, lines: [text] });
  }
  return blocks;
}
