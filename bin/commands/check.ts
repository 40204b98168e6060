import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { Command } from 'commander';
import { breachesIn, checkReport } from '#core/captions/check-report.ts';
import { BUILT_IN_PRESETS, type BuiltInPreset, presetTitle } from '#core/captions/presets.ts';
import { importTranscript } from '#core/formats/import.ts';
import { mainTrack } from '#core/transcript/create-transcript.ts';
import { reasonFor, report } from './report.ts';
import {
  encodingOption,
  parseFps,
  presetOption,
  readImport,
  SUBTITLE_FILES,
} from './read-subtitles.ts';

interface CheckOptions {
  preset: BuiltInPreset;
  encoding?: string;
  fps?: number;
  report?: string;
}

export function checkCommand(): Command {
  return new Command('check')
    .description("List what breaks a preset's rules. The exit status is 1 if anything does.")
    .argument('<file...>', SUBTITLE_FILES)
    .addOption(presetOption('the rules').default('default'))
    .option('--fps <rate>', "the video's frame rate, so that frames are checked too", parseFps)
    .option('--report <file>', 'also write a report of one file, as a web page')
    .addOption(encodingOption())
    .action(async (files: string[], options: CheckOptions, command: Command) => {
      if (options.report && files.length > 1) command.error('A report is of one file.');
      for (const file of files) {
        const isClean = await check(file, options).catch((error: unknown) =>
          report(file, reasonFor(error, file)),
        );
        if (!isClean) process.exitCode = 1;
      }
    });
}

async function check(
  file: string,
  { preset: name, fps, ...options }: CheckOptions,
): Promise<boolean> {
  const read = importTranscript(await readImport(file), { encoding: options.encoding, fps });
  for (const { message } of read.notices) report(file, message);
  const transcript = fps ? { ...read, frames: { ...read.frames, fps } } : read;
  const preset = BUILT_IN_PRESETS[name](read.language);
  const track = { ...mainTrack(read.language, read.tracks[0]?.cues ?? []), preset };

  const breaches = breachesIn(transcript, track);
  for (const { cueNumber, time, description } of breaches) {
    report(file, `cue ${cueNumber} at ${time}: ${description}`, console.log);
  }
  const outcome = breaches.length === 0 ? 'no problems' : `problems: ${breaches.length}`;
  report(file, `${presetTitle(preset)} rules, cues: ${track.cues.length}, ${outcome}`);
  if (options.report)
    await writeFile(options.report, checkReport(basename(file), transcript, track));
  // A cue that couldn't be read, or had to be mended, breaks any rules.
  return breaches.length === 0 && !read.notices.some(({ code }) => code.endsWith('-cues'));
}
