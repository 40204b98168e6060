import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { assWithLook } from '#core/formats/write/ass-with-look.ts';
import { USUAL_LOOK } from '#core/looks/built-in-looks.ts';
import { type FontFile, fontFileName } from '#core/looks/font-files.ts';
import type { Size } from '#core/looks/frame.ts';
import type { Transcript } from '#core/transcript/model.ts';

export interface CaptionFiles {
  scriptPath: string;
  fontsFolder: string;
}

export function fontPath(file: FontFile): string {
  return createRequire(import.meta.url).resolve(file);
}

/** libass loads every font in its folder, so that holds only those that the text needs. */
export async function writeCaptionFiles(
  transcript: Transcript,
  picture: Size,
  folder: string,
): Promise<CaptionFiles | undefined> {
  const [track] = transcript.tracks;
  if (!track?.cues.length) return undefined;
  const { text, fonts } = assWithLook({
    transcript,
    track,
    look: track.look ?? USUAL_LOOK,
    picture,
  });

  const files = { scriptPath: join(folder, 'captions.ass'), fontsFolder: join(folder, 'fonts') };
  await writeFile(files.scriptPath, text);
  await mkdir(files.fontsFolder, { recursive: true });
  for (const font of fonts) {
    await copyFile(fontPath(font), join(files.fontsFolder, fontFileName(font)));
  }
  return files;
}
