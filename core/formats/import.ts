import type { Transcript } from '../transcript/model.ts';
import { isAss, readAss } from './read/ass.ts';
import { decodeText } from './read/decode-text.ts';
import { transcriptFromJson } from './read/from-json.ts';
import { nameLines, transcriptFromSubtitles } from './read/from-subtitles.ts';
import { isSbv, readSbv } from './read/sbv.ts';
import { isScc, readScc } from './read/scc/scc.ts';
import { readSrt } from './read/srt.ts';
import { isStl, readStl } from './read/stl.ts';
import { LINE_END, type Subtitles } from './read/subtitles.ts';
import { isTtml, readTtml } from './read/ttml/ttml.ts';
import { withoutDialect } from './read/vtt-dialects.ts';
import { isVtt, readVtt } from './read/vtt.ts';
import { UnreadableFile } from './unreadable-file.ts';

const MEGABYTE = 1024 * 1024;
export const MAX_SUBTITLE_BYTES = 20 * MEGABYTE;
/** Ten hours of speech take about 20 MB in our JSON, and more in Amazon's. */
export const MAX_JSON_BYTES = 200 * MEGABYTE;

/** Left in subtitles that were captured from a recogniser's terminal output. */
// oxlint-disable-next-line no-control-regex
const TERMINAL_COLOUR = /\u001b\[[\d;]*m/g;

/** SRT has no signature, so it is what is left. */
const READERS: [isOwn: (text: string) => boolean, read: (text: string) => Subtitles][] = [
  [isVtt, (text) => withoutDialect(readVtt(text))],
  [isTtml, readTtml],
  [isScc, readScc],
  [isAss, readAss],
  [isSbv, readSbv],
];

const UNKNOWN_FORMAT = 'This is not an SRT, WebVTT, ASS, TTML, SBV, STL, SCC or JSON file.';
const UNDECODABLE = '\ufffd';

export interface ImportOptions {
  /** By default, the one that the file seems to have. */
  encoding?: string;
  /** For an SRT file whose times end in frames. */
  fps?: number;
}

/** Refuses a file by its name and size alone, so that it needn't be read first. */
export function checkImportSize(name: string, byteCount: number): void {
  const limit = /\.json$/i.test(name) ? MAX_JSON_BYTES : MAX_SUBTITLE_BYTES;
  if (byteCount > limit) {
    throw new UnreadableFile(
      `The file is over ${limit / MEGABYTE} MB, which is too large to import.`,
    );
  }
}

/**
 * Reads subtitles, our JSON or Amazon Transcribe's, told apart by content. Whatever had to be
 * mended, assumed or left out is in the transcript's notices.
 */
export function importTranscript(bytes: Uint8Array, options: ImportOptions = {}): Transcript {
  if (isStl(bytes)) return fromSubtitles(readStl(bytes));

  const { text, encoding } = decodeText(bytes, options.encoding);
  if (text.trim() === '') throw new UnreadableFile('The file is empty.');
  const transcript = isJson(text)
    ? transcriptFromJson(text.trim())
    : readSubtitleText(text, options.fps);
  if (!transcript) throw new UnreadableFile(UNKNOWN_FORMAT);

  const isGuess =
    options.encoding === undefined && !/^(?:UTF|ASCII)/.test(encoding) && /\P{ASCII}/u.test(text);
  if (isGuess) {
    const message = `The file was read as ${encoding}. If letters look wrong, name its encoding.`;
    transcript.notices.push({ code: 'legacy-encoding', message });
  }
  if (text.includes(UNDECODABLE)) {
    const lines = text
      .split(LINE_END)
      .flatMap((line, index) => (line.includes(UNDECODABLE) ? index + 1 : []));
    const message = `Some bytes are not ${encoding}, and show as ${UNDECODABLE} at ${nameLines(lines)}.`;
    transcript.notices.push({ code: 'undecodable-bytes', message });
  }
  return transcript;
}

function isJson(text: string): boolean {
  return /^\s*(?:\{|\[\s*[{\]])/.test(text);
}

/** Gives nothing for a text that is not subtitles. */
export function readSubtitleText(file: string, fps?: number): Transcript | undefined {
  const text = file.replace(TERMINAL_COLOUR, '');
  const known = READERS.find(([isOwn]) => isOwn(text));
  const subtitles = known ? known[1](text) : readSrt(text, fps);
  const isEmpty = subtitles.cues.length + subtitles.unreadableLines.length === 0;
  return isEmpty && !known ? undefined : fromSubtitles(subtitles);
}

function fromSubtitles(subtitles: Subtitles): Transcript {
  const { cues, unreadableLines } = subtitles;
  if (cues.length === 0 && unreadableLines.length > 0) {
    throw new UnreadableFile(`No cue could be read. See ${nameLines(unreadableLines)}.`);
  }
  return transcriptFromSubtitles(subtitles);
}
