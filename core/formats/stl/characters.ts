// The character sets of EBU STL. Latin is ISO 6937, in which an accent comes before its letter.
import iconv from 'iconv-lite';

/** By the two digits that a file names it with. */
export const CODE_TABLES = new Map([
  ['00', 'latin'],
  ['01', 'iso-8859-5'],
  ['02', 'iso-8859-6'],
  ['03', 'iso-8859-7'],
  ['04', 'iso-8859-8'],
]);

const UPPER_START = 0xa0;
/** From that byte on. A byte that means nothing has a question mark here. */
const LATIN_UPPER = [
  '\u00a0¡¢£$¥#§¤‘“«←↑→↓',
  '°±²³×µ¶·÷’”»¼½¾¿',
  '?\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308?\u030a\u0327?\u030b\u0328\u030c',
  '—¹®©™♪¬¦????⅛⅜⅝⅞',
  'ΩÆĐªĦ?ĲĿŁØŒºÞŦŊŉ',
  'ĸæđðħıĳŀłøœßþŧŋ\u00ad',
].join('');

export function decodeStl(bytes: readonly number[], table: string): string {
  if (table !== 'latin') return iconv.decode(Uint8Array.from(bytes), table);
  return bytes
    .map((byte) =>
      byte < UPPER_START ? String.fromCharCode(byte) : LATIN_UPPER[byte - UPPER_START],
    )
    .join('')
    .replace(/(\p{M})(.)/gu, '$2$1')
    .normalize('NFC');
}

function latinByte(character: string): number | undefined {
  // The byte that ASCII has for the dollar is the sign of any currency here.
  if (/[ -#%-~]/.test(character)) return character.charCodeAt(0);
  const index = LATIN_UPPER.indexOf(character);
  return index < 0 ? undefined : UPPER_START + index;
}

/** Gives nothing for a character that the table lacks. */
export function encodeStl(character: string, table: string): number[] | undefined {
  if (table !== 'latin') {
    const bytes = iconv.encode(character, table);
    return iconv.decode(bytes, table) === character ? [...bytes] : undefined;
  }
  const whole = /\p{M}/u.test(character) ? undefined : latinByte(character);
  if (whole !== undefined) return [whole];

  const [, letter = '', accent = ''] = /^([a-z])(\p{M})$/iu.exec(character.normalize('NFD')) ?? [];
  const accentByte = accent === '' ? undefined : latinByte(accent);
  return accentByte === undefined ? undefined : [accentByte, letter.charCodeAt(0)];
}
