import { copyFile, mkdir, readFile, rename, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Refusal } from '#engine/refusal.ts';
import type { Output } from './outputs.ts';

interface Result {
  bytes: Uint8Array;
  /** It has no words, whatever header its format gives it. */
  isEmpty: boolean;
}

export interface Destination {
  /** Refuses a result that has nowhere to go, before it is made. Says whether one is there already. */
  check(file: string, format: Output): Promise<boolean> | boolean;
  write(file: string, format: Output, result: Result): Promise<void> | void;
}

export function standardOutput(): Destination {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave before the end.
    if (error.code !== 'EPIPE') throw error;
  });
  return {
    check(_, { name }) {
      if ((name === 'docx' || name === 'stl') && process.stdout.isTTY) {
        throw new Refusal(
          `${name.toUpperCase()} can't be shown in a terminal. Add --out with a folder.`,
        );
      }
      return false;
    },
    write(_file, _format, { bytes }) {
      process.stdout.write(bytes);
    },
  };
}

/** `stemOf` gives the path of a file's results, less their extension. */
export function folders(stemOf: (file: string) => string, inputs: readonly string[]): Destination {
  /** The file that each result came from, by the result's identity. */
  const written = new Map<string | undefined, string>();
  let inputIdentities: Promise<(string | undefined)[]> | undefined;
  const pathFor = (file: string, format: Output): string => `${stemOf(file)}.${format.extension}`;

  return {
    async check(file, format) {
      const path = pathFor(file, format);
      await mkdir(dirname(path), { recursive: true });
      const identity = await identityOf(path);
      if (identity === undefined) return false;

      inputIdentities ??= Promise.all(inputs.map(identityOf));
      if ((await inputIdentities).includes(identity)) {
        throw new Refusal(`Writing ${path} would replace an input. Choose another --out folder.`);
      }
      const earlier = written.get(identity);
      if (earlier !== undefined) {
        throw new Refusal(`${path} was just written from ${earlier}. Rename one of the two.`);
      }
      return true;
    },
    async write(file, format, { bytes, isEmpty }) {
      const path = pathFor(file, format);
      if (await holdsOtherThan(path, bytes)) {
        if (isEmpty) {
          console.error(`Left ${path} as it is, since the new result is empty.`);
          return;
        }
        console.error(`Kept the old ${path} as ${await backUp(path)}`);
      }
      await writeFile(path, bytes);
      written.set(await identityOf(path), file);
      console.error(`Wrote ${path}`);
    },
  };
}

async function holdsOtherThan(path: string, bytes: Uint8Array): Promise<boolean> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile() || stats.size === 0) return false;
  return stats.size !== bytes.length || !(await readFile(path)).equals(bytes);
}

/** An earlier backup may be the one that was edited by hand, so it gets a number and stays. */
async function backUp(path: string): Promise<string> {
  const backup = `${path}.bak`;
  if (await holdsOtherThan(backup, await readFile(path))) {
    let number = 1;
    while (await identityOf(`${backup}.${number}`)) number++;
    await rename(backup, `${backup}.${number}`);
  }
  await copyFile(path, backup);
  return backup;
}

/** The same for one file by any path, through links and on disks that ignore case. */
async function identityOf(path: string): Promise<string | undefined> {
  const stats = await stat(path, { bigint: true }).catch(() => undefined);
  return stats && `${stats.dev}:${stats.ino}`;
}
