import { join, parse } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { ExportFormat } from '#core/formats/catalogue.ts';
import { clockTime } from '#core/formats/timecode.ts';
import { FINDING_NAMES } from '#core/transcript/findings.ts';
import { Timecode, type Transcript } from '#core/transcript/model.ts';
import { type Destination, folders, standardOutput } from './destinations.ts';
import { type Output, outputOf } from './outputs.ts';
import { reasonFor, report } from './report.ts';

/** What `addOutputOptions` adds to a command's options. */
export interface OutputOptions {
  format: ExportFormat[];
  out?: string;
  names?: boolean;
  times?: boolean;
  skipExisting?: boolean;
  start?: string;
}

const FORMAT_NAMES = ExportFormat.options.join(', ');

/** Adds `--format`, `--out` and the export options. With no default, `--format` is required. */
export function addOutputOptions(command: Command, defaultFormat?: ExportFormat): Command {
  const format = new Option('--format <formats>', `one or more, with commas: ${FORMAT_NAMES}`);
  format.argParser(parseFormats);
  if (defaultFormat) format.default([defaultFormat], defaultFormat);
  else format.makeOptionMandatory();

  return command
    .addOption(format)
    .option('--out <dir>', 'where to write; without it, one file in one format is printed')
    .option('--skip-existing', 'leave alone any result that is already there')
    .option(
      '--start <timecode|media>',
      "start subtitles at this timecode, or at the media's own",
      parseStart,
    )
    .option(
      '--names',
      'name the speakers (default: where there are several and the format has a place for them)',
    )
    .option('--no-names', "leave the speakers' names out")
    .option('--times', 'give times in txt (default in md, docx and csv)')
    .option('--no-times', 'leave times out of md, docx and csv');
}

function parseStart(text: string): string {
  if (text === 'media' || Timecode.safeParse(text).success) return text;
  throw new InvalidArgumentError('Give a timecode such as 10:00:00:00, or media.');
}

function parseFormats(list: string): ExportFormat[] {
  const formats = list.split(',').map((name) => {
    const format = ExportFormat.safeParse(name.trim().toLowerCase());
    if (!format.success) throw new InvalidArgumentError(`Choose from ${FORMAT_NAMES}.`);
    return format.data;
  });
  return [...new Set(formats)];
}

/** What to write, and where. */
export interface Delivery {
  outputs: Output[];
  destination: Destination;
  skipExisting?: boolean;
}

export function outputsOf({ format, names: speakers, times, start }: OutputOptions): Output[] {
  return format.map((each) => outputOf(each, { speakers, times, start }));
}

export function deliveryOf(files: readonly string[], options: OutputOptions): Delivery {
  const prints = options.out === undefined && files.length === 1 && options.format.length === 1;
  const stemOf = (file: string): string => join(options.out ?? '.', parse(file).name);
  return {
    outputs: outputsOf(options),
    destination: prints ? standardOutput() : folders(stemOf, files),
    skipExisting: options.skipExisting,
  };
}

export function reportFindings(file: string, { notices, review }: Transcript): void {
  for (const { message } of notices) report(file, message);
  for (const { finding, startMs, text } of review) {
    if (finding) report(file, `${FINDING_NAMES[finding]}, at ${clockTime(startMs)}: ${text}`);
  }
}

/**
 * Makes a transcript of each file in turn, prints its notices and writes it.
 * A file that fails gets one line on standard error and exit status 1; the others are still done.
 */
export async function writeTranscripts(
  files: readonly string[],
  { outputs, destination, skipExisting }: Delivery,
  transcriptOf: (file: string) => Promise<Transcript>,
): Promise<void> {
  for (const file of files) {
    try {
      const wanted: Output[] = [];
      for (const output of outputs) {
        const isThere = await destination.check(file, output);
        if (isThere && skipExisting)
          report(file, `Skipped ${output.name}, which is already there.`);
        else wanted.push(output);
      }
      if (wanted.length === 0) continue;

      const transcript = await transcriptOf(file);
      reportFindings(file, transcript);
      for (const output of wanted) {
        const { bytes, notices } = await output.make(transcript);
        for (const notice of notices) report(file, notice);
        await destination.write(file, output, { bytes, isEmpty: transcript.words.length === 0 });
      }
    } catch (error) {
      report(file, reasonFor(error, file));
      process.exitCode = 1;
    }
  }
}
