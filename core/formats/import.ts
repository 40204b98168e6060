import type { Notice, Transcript } from '../transcript/model.ts';
import { decodeText } from './read/decode-text.ts';
import { transcriptFromJson } from './read/from-json.ts';
import { nameLines, transcriptFromSubtitles } from './read/from-subtitles.ts';
import { readSrt } from './read/srt.ts';
import { isVtt, readVtt } from './read/vtt.ts';
import { UnreadableFile } from './unreadable-file.ts';

const MEGABYTE = 1024 * 1024;
export const MAX_SUBTITLE_BYTES = 20 * MEGABYTE;
/** Ten hours of speech take about 20 MB in our JSON, and more in Amazon's. */
export const MAX_JSON_BYTES = 200 * MEGABYTE;

/** Left in subtitles that were captured from a recogniser's terminal output. */
// oxlint-disable-next-line no-control-regex
const TERMINAL_COLOUR = /\u001b\[[\d;]*m/g;

const LEGACY_ENCODING: Notice = {
  code: 'legacy-encoding',
  message: 'The file was read as Windows-1252. If letters look wrong, save it as UTF-8.',
};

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
 * Reads SRT, WebVTT, our JSON or Amazon Transcribe's, told apart by content. Whatever had to be
 * mended or left out is in the transcript's notices.
 */
export function importTranscript(bytes: Uint8Array): Transcript {
  const { text, isLegacy } = decodeText(bytes);
  if (text.trim() === '') throw new UnreadableFile('The file is empty.');

  const transcript = /^\s*(?:\{|\[\s*[{\]])/.test(text)
    ? transcriptFromJson(text.trim())
    : fromText(text.replace(TERMINAL_COLOUR, ''));
  if (isLegacy) transcript.notices.push(LEGACY_ENCODING);
  return transcript;
}

function fromText(text: string): Transcript {
  const hasSignature = isVtt(text);
  const subtitles = hasSignature ? readVtt(text) : readSrt(text);

  if (subtitles.cues.length === 0) {
    if (subtitles.unreadableLines.length > 0) {
      throw new UnreadableFile(
        `No cue could be read. See ${nameLines(subtitles.unreadableLines)}.`,
      );
    }
    if (!hasSignature) throw new UnreadableFile('This is not an SRT, WebVTT or JSON file.');
  }
  return transcriptFromSubtitles(subtitles);
}
