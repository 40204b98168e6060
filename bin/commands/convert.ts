import { setFlagsFromString } from 'node:v8';
import { Command, InvalidArgumentError } from 'commander';
import { BUILT_IN_PRESETS, type BuiltInPreset } from '#core/captions/presets.ts';
import { putOnFrames } from '#core/edits/frame-rate.ts';
import { reflowTrack } from '#core/edits/tracks.ts';
import { importTranscript } from '#core/formats/import.ts';
import { parseTime } from '#core/formats/timecode.ts';
import { atFrameRate, retimed } from '#core/frames/retime.ts';
import { momentOfTimecode } from '#core/frames/timecode.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { Refusal } from '#engine/refusal.ts';
import { addOutputOptions, deliveryOf, type OutputOptions, writeTranscripts } from './output.ts';
import {
  encodingOption,
  parseFps,
  presetOption,
  readImport,
  SUBTITLE_FILES,
} from './read-subtitles.ts';

interface ConvertOptions extends OutputOptions {
  reflow?: boolean;
  preset?: BuiltInPreset;
  encoding?: string;
  fps?: { from: number; to?: number };
  shift?: string;
}

export function convertCommand(): Command {
  const command = new Command('convert')
    .description('Convert subtitles or a transcript to another format.')
    .argument('<file...>', SUBTITLE_FILES)
    .option('--reflow', 'lay the cues out again, to the default preset')
    .addOption(presetOption('lay the cues out again, to this preset'))
    .option(
      '--fps <rate[:rate]>',
      "the file's frame rate, and perhaps one to convert to: 23.976:25",
      parseRates,
    )
    .option('--shift <time>', 'move every cue: 1.5, -200ms, 1:30 or -01:00:00:00', parseShift)
    .addOption(encodingOption());

  return addOutputOptions(command).action((files: string[], options: ConvertOptions) => {
    // By default the heap grows to four times what is in use before it is collected.
    setFlagsFromString('--heap-growing-percent=30');
    return writeTranscripts(files, deliveryOf(files, options), (file) => converted(file, options));
  });
}

async function converted(file: string, options: ConvertOptions): Promise<Transcript> {
  const { encoding, fps, shift, preset = options.reflow ? 'default' : undefined } = options;
  let transcript = importTranscript(await readImport(file), { encoding, fps: fps?.from });
  const frames = fps ? { ...transcript.frames, fps: fps.from } : transcript.frames;

  if (shift !== undefined) transcript = shifted({ ...transcript, frames }, shift);
  if (frames && (fps ?? shift)) transcript = putOnFrames(transcript, frames);
  if (fps?.to) transcript = atFrameRate(transcript, fps.to);
  if (!preset) return transcript;
  const limits = BUILT_IN_PRESETS[preset](transcript.language);
  return reflowTrack(transcript, transcript.tracks[0]?.id ?? '', limits, { keepHandTimed: false });
}

function parseRates(text: string): ConvertOptions['fps'] {
  const [from = '', to] = text.split(/:(.*)/);
  return { from: parseFps(from), to: to === undefined ? undefined : parseFps(to) };
}

/** A timecode with no frame rate to go by is read at 25 a second. */
function shiftMs(text: string, { frames }: Pick<Transcript, 'frames'>): number | undefined {
  const [, sign, amount = '', unit] = /^([+-]?)(.*?)(ms|s)?$/.exec(text.trim()) ?? [];
  const timebase = {
    fps: frames?.fps ?? 25,
    startTimecode: amount.includes(';') ? undefined : '00:00:00:00',
  };
  const ms = /[:;].*[:;].*[:;]/.test(amount)
    ? momentOfTimecode(amount, timebase)
    : parseTime(amount);
  return ms && (sign === '-' ? -1 : 1) * Math.round(unit === 'ms' ? ms / 1000 : ms);
}

function parseShift(text: string): string {
  if (shiftMs(text, { frames: { fps: 120 } }) !== undefined) return text;
  throw new InvalidArgumentError(
    'Give seconds, such as 1.5 or -2, a time such as 1:30, or a timecode.',
  );
}

function shifted(transcript: Transcript, shift: string): Transcript {
  const byMs = shiftMs(shift, transcript);
  if (byMs === undefined) throw new Refusal(`No frame of this file has the timecode ${shift}.`);
  const lost = transcript.tracks[0]?.cues.filter(({ endMs }) => endMs + byMs <= 0).length ?? 0;
  if (lost > 0) throw new Refusal(`That shift would put ${lost} of its cues before the start.`);
  return retimed(transcript, (ms) => ms + byMs);
}
