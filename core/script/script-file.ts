import { unzipSync } from 'fflate';
import { decodeText } from '../formats/read/decode-text.ts';
import { childElements, descendants, type Element, parseXml, textIn } from '../formats/read/xml.ts';
import { UnreadableFile } from '../formats/unreadable-file.ts';
import { MAX_SCRIPT_LENGTH, SCRIPT_TOO_LONG } from './limits.ts';

const DOCUMENT = 'word/document.xml';
/** Word's markup is many times the size of its text. */
const MAX_DOCUMENT_BYTES = 60_000_000;

const NOT_A_SCRIPT =
  'This is not a script. Choose plain text, a Word document (DOCX) or subtitles.';
const BREAKS: Partial<Record<string, string>> = {
  br: '\n',
  cr: '\n',
  tab: ' ',
  noBreakHyphen: '-',
};
/** Settings, text that was moved away under Track Changes, and drawings. */
const NOT_TEXT = new Set(['pPr', 'moveFrom', 'AlternateContent', 'drawing', 'pict']);

function textOfParagraph(element: Element): string {
  if (element.name === 't') return textIn(element);
  if (NOT_TEXT.has(element.name)) return '';
  return BREAKS[element.name] ?? childElements(element).map(textOfParagraph).join('');
}

function unzipDocument(bytes: Uint8Array): Uint8Array | undefined {
  try {
    const filter = (entry: { name: string; originalSize: number }): boolean =>
      entry.name === DOCUMENT && entry.originalSize <= MAX_DOCUMENT_BYTES;
    return unzipSync(bytes, { filter })[DOCUMENT];
  } catch (cause) {
    throw new UnreadableFile('This Word document is damaged or cut short.', { cause });
  }
}

function textOfDocx(bytes: Uint8Array): string {
  const document = unzipDocument(bytes);
  if (!document) throw new UnreadableFile(NOT_A_SCRIPT);
  const root = parseXml(new TextDecoder().decode(document), 'document');
  return descendants(root, 'p').map(textOfParagraph).join('\n');
}

/** The text of a DOCX, or of any text file. */
export function textOfScriptFile(bytes: Uint8Array, encoding?: string): string {
  const isZip = String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';
  const text = isZip ? textOfDocx(bytes) : decodeText(bytes, encoding).text;
  if (text.includes('\0') || /^(?:%PDF|\{\\rtf)/.test(text)) throw new UnreadableFile(NOT_A_SCRIPT);
  if (text.trim() === '') throw new UnreadableFile('The script is empty.');
  if (text.length > MAX_SCRIPT_LENGTH) throw new UnreadableFile(SCRIPT_TOO_LONG);
  return text;
}
