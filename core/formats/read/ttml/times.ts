// https://www.w3.org/TR/ttml2/#timing-value-time-expression
import { exactRate, frameOfFields } from '../../../frames/timecode.ts';
import type { Element } from '../xml.ts';

const CLOCK_TIME = /^(\d{1,6}):(\d{1,2}):(\d{1,2}(?:[.,]\d+)?)(?:[:;](\d+)(?:\.\d+)?)?$/;
const OFFSET_TIME = /^(\d{1,15}(?:\.\d+)?)(h|m|s|ms|f|t)?$/;

/** Gives a function that reads the document's times as milliseconds, or as NaN. */
export function timeReaderFor({ attributes }: Element): (written: string) => number {
  const wholeRate = Number(attributes.frameRate) || 30;
  const [above = 1, below = 1] =
    attributes.frameRateMultiplier?.match(/[1-9]\d*/g)?.map(Number) ?? [];
  const fps = exactRate((wholeRate * above) / below);
  const tickRate = Number(attributes.tickRate) || (attributes.frameRate ? fps : 1);
  const units = { h: 3_600_000, m: 60_000, s: 1000, ms: 1, f: 1000 / fps, t: 1000 / tickRate };
  const timebase = { fps, startTimecode: attributes.dropMode === 'dropNTSC' ? ';' : ':' };

  return (written) => {
    const [, count, unit = 's'] = OFFSET_TIME.exec(written.trim()) ?? [];
    if (count !== undefined) return Number(count) * units[unit as keyof typeof units];

    const [, ...fields] = CLOCK_TIME.exec(written.trim().replace(',', '.')) ?? [];
    const [hours = NaN, minutes = 0, seconds = 0] = fields.map(Number);
    const frames = Number(fields[3] ?? 0);
    // There a time is a frame's label, whose seconds are not those of the clock.
    if (attributes.timeBase === 'smpte' && Number.isInteger(seconds)) {
      return frameOfFields([hours, minutes, seconds, frames], timebase) * units.f;
    }
    return hours * units.h + minutes * units.m + seconds * units.s + frames * units.f;
  };
}
