// MP4's own subtitles, as 3GPP TS 26.245 has them.
import { renderCues } from '#core/captions/render-cues.ts';
import type { TimeSpan, Transcript } from '#core/transcript/model.ts';
import { PLAIN, type StyledLine, textOf } from '#core/transcript/styles.ts';

export interface SubtitleEvent extends TimeSpan {
  data: Buffer;
}

const FONT = { id: 1, name: 'Arial', size: 16 };
const MOST_BYTES = 0xffff;

function uint16(value: number): Buffer {
  return Buffer.of(value >> 8, value & 0xff);
}

function box(type: string, ...content: Buffer[]): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), ...content]);
  bytes.writeUInt32BE(bytes.length);
  return bytes;
}

function styleRecord(
  from: number,
  to: number,
  { bold, italic, underline, colour } = PLAIN,
): Buffer {
  const face = (bold ? 1 : 0) | (italic ? 2 : 0) | (underline ? 4 : 0);
  const rgba = Buffer.from(`${(colour ?? '#ffffff').slice(1)}ff`, 'hex');
  return Buffer.concat([
    uint16(from),
    uint16(to),
    uint16(FONT.id),
    Buffer.of(face, FONT.size),
    rgba,
  ]);
}

/** No flags, centred at the bottom, no background, no box of its own, and white text. */
export const TIMED_TEXT_HEADER = Buffer.concat([
  Buffer.of(0, 0, 0, 0, 1, 0xff),
  Buffer.alloc(4 + 8),
  styleRecord(0, 0),
  box('ftab', uint16(1), uint16(FONT.id), Buffer.of(FONT.name.length), Buffer.from(FONT.name)),
]);

function sampleOf(lines: readonly StyledLine[]): Buffer {
  const runs = lines.flatMap((line, at) =>
    at > 0 ? [{ text: '\n', style: PLAIN }, ...line] : line,
  );
  const text = Buffer.from(textOf(runs)).subarray(0, MOST_BYTES);
  let end = 0;
  const styles = runs.flatMap((run) => {
    const from = end;
    end += Array.from(run.text).length;
    return Object.keys(run.style).length > 0 ? [styleRecord(from, end, run.style)] : [];
  });
  const styling = styles.length > 0 ? [box('styl', uint16(styles.length), ...styles)] : [];
  return Buffer.concat([uint16(text.length), text, ...styling]);
}

/** Samples can't overlap, so each holds every cue that shows between two changes. */
export function timedTextEvents(transcript: Transcript): SubtitleEvent[] {
  const waiting = renderCues(transcript).sort((a, b) => b.startMs - a.startMs);
  const changes = [...new Set(waiting.flatMap(({ startMs, endMs }) => [startMs, endMs]))];
  let showing: typeof waiting = [];

  return changes
    .sort((a, b) => a - b)
    .flatMap((startMs, index) => {
      while (waiting.at(-1)?.startMs === startMs) showing.push(...waiting.splice(-1));
      showing = showing.filter(({ endMs }) => endMs > startMs);
      const lines = showing.flatMap(({ turns }) => turns.flatMap((turn) => turn.lines));
      const endMs = changes[index + 1];
      return endMs && lines.length > 0 ? { startMs, endMs, data: sampleOf(lines) } : [];
    });
}
