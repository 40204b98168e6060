/** Names the files that people upload by mistake, from their first bytes. */
import type { Refusal } from '../../refusal.ts';
import { refusals } from '../refusals.ts';

/* oxlint-disable no-control-regex -- these patterns match bytes */
const SIGNATURES: [what: string, pattern: RegExp][] = [
  ['a PDF document', /^%PDF-/],
  ['an image', /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP)/s],
  ['an image', /^....ftyp(avif|heic|heix|mif1)/s],
  ['a ZIP archive or an office document', /^PK\x03\x04/],
  ['an archive', /^(\x1f\x8b\x08|Rar!|7z\xbc\xaf)/],
];
const BINARY = /[\0-\x08\x0e-\x1a]/;
/* oxlint-enable no-control-regex */

const PLAYLIST = /^\s*(#EXTM3U|ffconcat |file '|\[playlist\])|<(MPD|asx|playlist|smil)[\s>]/i;

/**
 * Asked before FFmpeg sees the file, because FFmpeg searches: it would find a song inside an
 * archive, or take a run of a picture's bytes for MP3.
 */
export function refusalBySignature(head: Buffer): Refusal | undefined {
  if (head.length === 0) return refusals.empty();
  const start = head.toString('latin1', 0, 16);
  const match = SIGNATURES.find(([, pattern]) => pattern.test(start));
  return match && refusals.notMedia(match[0]);
}

/** Asked once FFmpeg has found no sound, since text has no signature to be sure by. */
export function refusalAsText(head: Buffer): Refusal | undefined {
  const text = new TextDecoder(head[0] === 0xff && head[1] === 0xfe ? 'utf-16' : 'utf-8').decode(
    head,
  );
  if (BINARY.test(text)) return undefined;
  return PLAYLIST.test(text) ? refusals.playlist() : refusals.notMedia('text');
}
