// What the arguments of `transcribe` stand for: files, the recordings in folders, or standard input.
import { createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname, join, parse, relative } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { MEDIA_EXTENSIONS } from '#core/files/names.ts';
import { formatBytes } from '#core/files/sizes.ts';
import { PRIVATE_LIMITS } from '#core/plans/limits.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { Refusal } from '#engine/refusal.ts';
import { hasExtension, walk } from '../walk.ts';
import { withScratchFolder } from './scratch-folder.ts';
import type { Transcriber } from './speech-options.ts';

export const STANDARD_INPUT = '-';
const NAME_OF_STANDARD_INPUT = 'stdin';

export interface Inputs {
  files: string[];
  hasFolder: boolean;
  /** The path of a file's results, less their extension. */
  stemOf: (file: string) => string;
}

/** A folder's results keep their places: under `out`, or else beside each recording. */
export async function findInputs(given: string[], out: string | undefined): Promise<Inputs> {
  const stems = new Map<string, string>();
  const files: string[] = [];
  let hasFolder = false;

  for (const path of given) {
    const isFolder = path !== STANDARD_INPUT && (await stat(path).catch(() => null))?.isDirectory();
    if (!isFolder) {
      const name = path === STANDARD_INPUT ? NAME_OF_STANDARD_INPUT : parse(path).name;
      stems.set(path, join(out ?? '.', name));
      files.push(path);
      continue;
    }
    hasFolder = true;
    const found = (await walk(path)).filter((file) => hasExtension(file, MEDIA_EXTENSIONS));
    if (found.length === 0) throw new Refusal(`${path}: This folder has no audio or video.`);
    for (const file of found) {
      stems.set(file, join(out ?? path, relative(path, dirname(file)), parse(file).name));
      files.push(file);
    }
  }
  if (files.filter((file) => file === STANDARD_INPUT).length > 1) {
    throw new Refusal('Standard input can be read only once.');
  }
  return { files, hasFolder, stemOf: (file) => stems.get(file) ?? file };
}

async function* withinLimit(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const most = PRIVATE_LIMITS.max_file_bytes;
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (bytes > most) throw new Refusal(`Standard input takes ${formatBytes(most)}. Name a file.`);
    yield chunk;
  }
}

/** It is stored first, since many formats have to be read from the end as well as the start. */
export function transcribeStandardInput(transcriber: Transcriber): Promise<Transcript> {
  if (process.stdin.isTTY) throw new Refusal('Pipe a recording in, or name a file.');
  return withScratchFolder(async (folder) => {
    const path = join(folder, NAME_OF_STANDARD_INPUT);
    await pipeline(process.stdin, withinLimit, createWriteStream(path));
    return transcriber(path);
  });
}
