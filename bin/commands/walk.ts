import { readdir, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';

/** Hidden files, and the folders in which a NAS or Windows keeps previews and rubbish. */
const NOT_THE_USERS = /^(\.|@eaDir$|#recycle$|\$RECYCLE\.BIN$|lost\+found$|node_modules$)/i;

export function hasExtension(file: string, extensions: readonly string[]): boolean {
  return extensions.includes(extname(file).slice(1).toLowerCase());
}

/**
 * Every file in a folder and below it, in order. A link to a folder isn't followed, as it may lead
 * in a circle, and a folder inside that can't be read is passed over.
 */
export async function walk(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const found: string[][] = [];
  for (const entry of entries.sort((a, b) =>
    a.name.localeCompare(b.name, 'en', { numeric: true }),
  )) {
    const path = join(folder, entry.name);
    if (NOT_THE_USERS.test(entry.name)) continue;
    if (entry.isDirectory()) found.push(await walk(path).catch(() => []));
    else if (entry.isFile() || (await stat(path).catch(() => null))?.isFile()) found.push([path]);
  }
  return found.flat();
}
