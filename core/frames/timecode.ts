// SMPTE timecode. Drop-frame skips some labels each minute, so that they keep up with the clock.
import { FrameRate, type Frames } from '../transcript/model.ts';

/** The rates that run a thousandth slow, by the whole rate that they are counted in. */
const NTSC_RATES = [24, 30, 48, 60, 120];
export const ntsc = (whole: number): number => (whole * 1000) / 1001;

export const USUAL_RATES = [ntsc(24), 24, 25, ntsc(30), 30, 50, ntsc(60), 60];

export type Timebase = Pick<Frames, 'fps' | 'startTimecode'>;

/** The rate that a rounded one, such as 29.97 or 23.98, stands for. */
export function exactRate(fps: number): number {
  const known = [...NTSC_RATES.map(ntsc), Math.round(fps)];
  return known.find((rate) => Math.abs(rate - fps) < 0.006) ?? fps;
}

/** Reads `25`, `29.97` or `30000/1001`. */
export function parseRate(text: string): number | undefined {
  const [, above, below = '1'] = /^(\d+(?:\.\d+)?)(?:\/(\d+))?$/.exec(text.trim()) ?? [];
  return FrameRate.safeParse(exactRate(Number(above) / Number(below))).data;
}

export function showRate(fps: number): string {
  return String(Number(fps.toFixed(3)));
}

export function frameAt(ms: number, fps: number): number {
  return Math.round((ms * fps) / 1000);
}

export function startOfFrame(frame: number, fps: number): number {
  return Math.round((frame * 1000) / fps);
}

export function nearestFrameMs(ms: number, frames: Timebase | undefined): number {
  return frames ? startOfFrame(frameAt(ms, frames.fps), frames.fps) : ms;
}

export function canDropFrames(fps: number): boolean {
  return fps === ntsc(30) || fps === ntsc(60);
}

/** Drop-frame is the habit at its rates, unless the media's own timecode says otherwise. */
function droppedEachMinute({ fps, startTimecode = ';' }: Timebase): number {
  return canDropFrames(fps) && startTimecode.includes(';') ? Math.round(fps) / 15 : 0;
}

export type TimecodeFields = [hours: number, minutes: number, seconds: number, frames: number];

export function fieldsOfFrame(frame: number, timebase: Timebase): TimecodeFields {
  const whole = Math.round(timebase.fps);
  const dropped = droppedEachMinute(timebase);
  // Every tenth minute drops none.
  const inTenMinutes = whole * 600 - 9 * dropped;
  const intoTheTen = Math.max(0, (frame % inTenMinutes) - dropped);
  const droppingMinutes =
    9 * Math.floor(frame / inTenMinutes) + Math.floor(intoTheTen / (whole * 60 - dropped));
  const label = frame + dropped * droppingMinutes;
  const seconds = Math.floor(label / whole);
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60, label % whole];
}

export function frameOfFields(fields: readonly number[], timebase: Timebase): number {
  const [hours = 0, minutes = 0, seconds = 0, frames = 0] = fields;
  const allMinutes = hours * 60 + minutes;
  const label = (allMinutes * 60 + seconds) * Math.round(timebase.fps) + frames;
  return label - droppedEachMinute(timebase) * (allMinutes - Math.floor(allMinutes / 10));
}

export function labelOfFrame(frame: number, timebase: Timebase): string {
  const [hours, minutes, seconds, frames] = fieldsOfFrame(frame, timebase).map((field) =>
    String(field).padStart(2, '0'),
  );
  return `${hours}:${minutes}:${seconds}${droppedEachMinute(timebase) > 0 ? ';' : ':'}${frames}`;
}

export function frameOfLabel(label: string, timebase: Timebase): number {
  return frameOfFields(label.split(/\D/).map(Number), timebase);
}

function firstFrame(timebase: Timebase): number {
  return timebase.startTimecode ? frameOfLabel(timebase.startTimecode, timebase) : 0;
}

/** The timecode that the media has at a moment of the player's clock. */
export function timecodeAt(ms: number, timebase: Timebase): string {
  return labelOfFrame(firstFrame(timebase) + frameAt(ms, timebase.fps), timebase);
}

/** Four fields with any mark between them, or eight digits with none. */
const TYPED = /^(\d{1,2})[:;.](\d{1,2})[:;.](\d{1,2})[:;](\d{1,3})$|^(\d\d)(\d\d)(\d\d)(\d\d)$/;

/** The moment that a typed timecode names, unless no frame of the media has that label. */
export function momentOfTimecode(typed: string, timebase: Timebase): number | undefined {
  const fields = TYPED.exec(typed.normalize('NFKC').trim())?.slice(1).filter(Boolean).map(Number);
  if (!fields) return undefined;
  const frame = frameOfFields(fields, timebase);
  const exists = fieldsOfFrame(frame, timebase).every((field, index) => field === fields[index]);
  const intoMedia = frame - firstFrame(timebase);
  return exists && intoMedia >= 0 ? startOfFrame(intoMedia, timebase.fps) : undefined;
}
