// Editing programs write SRT with timecodes, whose last field is frames: `00:00:01:12`.
import { frameOfFields, ntsc, showRate, startOfFrame } from '../../frames/timecode.ts';
import { millisecondsOf, type Subtitles } from './subtitles.ts';

const TWO_TIMECODES = /\d:\d\d:\d\d[:;](\d\d)(?!\d)\D+\d+:\d\d:\d\d[:;](\d\d)(?!\d)/;

interface Clock extends Pick<Subtitles, 'frames' | 'notices'> {
  timeOf: (fields: readonly (string | undefined)[]) => number;
}

/** How to read a file's times, going by all of its timing lines. */
export function srtClock(timingLines: readonly string[], givenFps: number | undefined): Clock {
  const coded = timingLines.flatMap((line) => TWO_TIMECODES.exec(line)?.slice(1).map(Number) ?? []);
  const highest = coded.reduce((most, frames) => Math.max(most, frames), 0);
  const isDropFrame = timingLines.some((line) => /\d;\d/.test(line));
  const likely = isDropFrame ? [ntsc(30), ntsc(60)] : [25, ntsc(30), 50, ntsc(60)];
  const fps = [givenFps ?? [], likely].flat().find((rate) => highest < Math.round(rate));
  // A field above any rate's last frame is hundredths.
  if (coded.length <= timingLines.length || fps === undefined) return { timeOf: millisecondsOf };

  const frames = { fps, startTimecode: isDropFrame ? '00:00:00;00' : '00:00:00:00' };
  const message = `Its times end in frames, which were read at ${showRate(fps)} a second. If that is wrong, give the frame rate.`;
  return {
    timeOf: (fields) =>
      startOfFrame(
        frameOfFields(
          fields.map((field) => Number(field ?? 0)),
          frames,
        ),
        fps,
      ),
    frames,
    notices: fps === givenFps ? [] : [{ code: 'assumed-frame-rate', message }],
  };
}
