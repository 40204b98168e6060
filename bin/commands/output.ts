import { resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { ExportFormat } from '#core/formats/catalogue.ts';
import { exportTranscript } from '#core/formats/export.ts';
import { UnreadableFile } from '#core/formats/unreadable-file.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { Refusal } from '#engine/refusal.ts';
import { folder, standardOutput } from './destinations.ts';

/** What `addOutputOptions` adds to a command's options. */
export interface OutputOptions {
  format: ExportFormat[];
  out?: string;
  names?: boolean;
  times?: boolean;
  skipExisting?: boolean;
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
    .option('--names', 'name the speakers (default: where there are several, except in srt)')
    .option('--no-names', "leave the speakers' names out")
    .option('--times', 'give times in txt (default in md, docx and csv)')
    .option('--no-times', 'leave times out of md, docx and csv');
}

function parseFormats(list: string): ExportFormat[] {
  const formats = list.split(',').map((name) => {
    const format = ExportFormat.safeParse(name.trim().toLowerCase());
    if (!format.success) throw new InvalidArgumentError(`Choose from ${FORMAT_NAMES}.`);
    return format.data;
  });
  return [...new Set(formats)];
}

/**
 * Makes a transcript of each file in turn, prints its notices and writes it as the options ask.
 * A file that fails gets one line on standard error and exit status 1; the others are still done.
 */
export async function writeTranscripts(
  files: readonly string[],
  options: OutputOptions,
  transcriptOf: (file: string) => Promise<Transcript>,
): Promise<void> {
  const prints = options.out === undefined && files.length === 1 && options.format.length === 1;
  const destination = prints ? standardOutput() : folder(options.out ?? '.', files);

  for (const file of files) {
    try {
      const formats: ExportFormat[] = [];
      for (const format of options.format) {
        const isThere = await destination.check(file, format);
        if (isThere && options.skipExisting)
          report(file, `Skipped ${format}, which is already there.`);
        else formats.push(format);
      }
      if (formats.length === 0) continue;

      const transcript = await transcriptOf(file);
      for (const { message } of transcript.notices) report(file, message);
      for (const format of formats) {
        const wanted = { speakers: options.names, times: options.times };
        const bytes = await exportTranscript(transcript, format, wanted);
        await destination.write(file, format, { bytes, isEmpty: transcript.words.length === 0 });
      }
    } catch (error) {
      report(file, reasonFor(error, file));
      process.exitCode = 1;
    }
  }
}

function report(file: string, message: string): void {
  console.error(`${file}: ${message}`.replace(/\p{Cc}+/gu, ' '));
}

function reasonFor(error: unknown, file: string): string {
  if (error instanceof Refusal || error instanceof UnreadableFile) return error.message;
  if (!(error instanceof Error)) return String(error);

  const { errno, path } = error as NodeJS.ErrnoException;
  const description = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  if (description === undefined) return error.message;
  const isElsewhere = path !== undefined && resolve(path) !== resolve(file);
  return isElsewhere ? `${path}: ${description}` : description;
}
