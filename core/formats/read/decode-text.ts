import chardet from 'chardet';
import iconv from 'iconv-lite';
import { UnreadableFile } from '../unreadable-file.ts';

/** On a few lines the detector's scores are close, and these two are by far the most common. */
const HEAD_START = new Map([
  ['UTF-8', 3],
  ['windows-1252', 1.3],
  ['ISO-8859-1', 1.3],
]);
/** The score that it gives to whatever it merely can't rule out. */
const NO_EVIDENCE = 10;
/** It knows these only by a byte-order mark, though the zero bytes in opening ASCII show them. */
const WIDE_ENCODINGS = new Map([
  ['1010', 'UTF-16LE'],
  ['0101', 'UTF-16BE'],
  ['1000', 'UTF-32LE'],
  ['0001', 'UTF-32BE'],
]);

/** The detector gives UTF-8 up after a damaged byte, though other text is hardly ever valid in it. */
function isMostlyUtf8(bytes: Uint8Array): boolean {
  const beyondAscii = iconv.decode(bytes, 'utf-8').replace(/[^\u0080-\uffff]+/g, '');
  return beyondAscii.replaceAll('\ufffd', '').length >= beyondAscii.length / 2;
}

function likelyEncoding(bytes: Uint8Array): string {
  const wide = WIDE_ENCODINGS.get([...bytes.subarray(0, 4)].map(Math.sign).join(''));
  if (wide) return wide;
  if (isMostlyUtf8(bytes)) return 'UTF-8';

  const [best] = chardet
    .analyse(bytes)
    .filter(({ name, confidence }) => confidence > NO_EVIDENCE && iconv.encodingExists(name))
    .map(({ name, confidence }) => ({ name, score: confidence * (HEAD_START.get(name) ?? 1) }))
    .sort((a, b) => b.score - a.score);
  return best?.name ?? 'windows-1252';
}

/** A text file's characters, in the encoding that is named or else in the one that it seems to have. */
export function decodeText(bytes: Uint8Array, named?: string): { text: string; encoding: string } {
  const encoding = named ?? likelyEncoding(bytes);
  if (!iconv.encodingExists(encoding)) {
    throw new UnreadableFile(`There is no encoding called ${named}. Try utf-8 or windows-1252.`);
  }
  return { text: iconv.decode(bytes, encoding), encoding };
}
