import { scratchPath } from './media.ts';
import { RATE, writeMedia } from './media-writer.ts';

/** The first frame of each shot but the first. */
export const CUTS = [31, 44, 100, 177];
const FLASH = 140;

/** Each shot pans over a pattern of its own. One has a flash, which is no cut. */
function paint(frame: number, x: number, y: number) {
  if (frame === FLASH) return 235;
  const shot = CUTS.filter((cut) => cut <= frame).length;
  const across = Math.sin((x + frame * (shot % 3)) / (9 + 4 * shot) + 2 * shot);
  return 120 + 45 * across + 40 * Math.cos(y / (23 - 3 * shot) + 3 * shot);
}

/** A video with known cuts, as long as its sound. */
export function makeFilm(sound: Float32Array, rate: [number, number], timecode?: string) {
  return writeMedia(scratchPath('film.mp4'), {
    format: 'mp4',
    tracks: [{ codec: 'aac', channels: [sound] }],
    picture: { codec: 'libx264', durationMs: (1000 * sound.length) / RATE, rate, paint },
    tags: timecode ? { timecode } : {},
  });
}
