import { stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { VIDEO_EXTENSIONS } from '#core/files/names.ts';
import { hasExtension, walk } from '../walk.ts';

/** Those that Jellyfin and Plex play. */
const SUBTITLE_EXTENSIONS = ['srt', 'vtt', 'ass', 'ssa', 'smi', 'sub', 'sup', 'mks'];

export interface Video {
  path: string;
  /** The subtitle files beside it. */
  sidecars: string[];
}

export function stemOf(path: string): string {
  return path.slice(0, path.length - extname(path).length);
}

/** A name may come with its accents composed or not, and in another case. */
function comparable(stem: string): string {
  return stem.normalize('NFC').toLowerCase();
}

export async function videosIn(folder: string): Promise<Video[]> {
  const files = await walk(folder);
  const paths = files.filter((file) => hasExtension(file, VIDEO_EXTENSIONS));
  const sidecars = new Map<string, string[]>(paths.map((path) => [comparable(stemOf(path)), []]));

  for (const file of files.filter((each) => hasExtension(each, SUBTITLE_EXTENSIONS))) {
    // `Film.2.en.srt` belongs to `Film.2.mkv` if there is one, and else to `Film.mkv`.
    let stem = comparable(stemOf(file));
    const tags: string[] = [];
    for (; !sidecars.has(stem) && extname(stem) !== ''; stem = stemOf(stem))
      tags.push(extname(stem));
    if (!tags.includes('.forced')) sidecars.get(stem)?.push(file);
  }
  return paths.map((path) => ({ path, sidecars: sidecars.get(comparable(stemOf(path))) ?? [] }));
}

/** Changes whenever the file does. Undefined for one that is gone, or has nothing in it yet. */
export async function editionOf(path: string): Promise<string | undefined> {
  const stats = await stat(path).catch(() => undefined);
  return stats?.size ? `${stats.size} ${stats.mtimeMs}` : undefined;
}
