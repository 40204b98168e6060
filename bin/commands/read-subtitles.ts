// What `convert` and `check` share: how a file is read, and the options that say so.
import { readFile, stat } from 'node:fs/promises';
import { InvalidArgumentError, Option } from 'commander';
import { BUILT_IN_PRESETS, type BuiltInPreset } from '#core/captions/presets.ts';
import { checkImportSize } from '#core/formats/import.ts';
import { parseRate } from '#core/frames/timecode.ts';
import { Refusal } from '#engine/refusal.ts';

export const SUBTITLE_FILES =
  "SRT, WebVTT, ASS, TTML, SBV, EBU STL, SCC, or Cuewright's or Amazon's JSON";

export async function readImport(file: string): Promise<Uint8Array> {
  const stats = await stat(file);
  if (stats.isDirectory()) throw new Refusal('This is a folder, not a file.');
  checkImportSize(file, stats.size);
  return readFile(file);
}

export function encodingOption(): Option {
  return new Option('--encoding <name>', 'such as windows-1251 or gbk (default: detect)');
}

export function presetOption(description: string): Option {
  const names = Object.keys(BUILT_IN_PRESETS);
  return new Option('--preset <name>', `${description}: ${names.join(', ')}`).argParser(
    (text): BuiltInPreset => {
      if (names.includes(text.toLowerCase())) return text.toLowerCase() as BuiltInPreset;
      throw new InvalidArgumentError(`Choose from ${names.join(', ')}.`);
    },
  );
}

export function parseFps(text: string): number {
  const fps = parseRate(text);
  if (fps === undefined)
    throw new InvalidArgumentError('Give a frame rate from 10 to 120, such as 25 or 23.976.');
  return fps;
}
