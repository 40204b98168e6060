import { withoutPlaceholders } from '../edits/placeholders.ts';
import type { Transcript } from '../transcript/model.ts';
import { shownSpeakers } from '../transcript/speakers.ts';
import type { ExportFormat, ExportOptions } from './catalogue.ts';
import { writeAss } from './write/ass.ts';
import { writeCsv } from './write/csv.ts';
import { writeJson } from './write/json.ts';
import { writeMarkdown } from './write/markdown.ts';
import type { Source } from './write/source.ts';
import { writeSrt } from './write/srt.ts';
import { writeTtml } from './write/ttml.ts';
import { writeText } from './write/txt.ts';
import { writeVtt } from './write/vtt.ts';

const WRITERS: Record<ExportFormat, (source: Source) => string | Promise<Uint8Array>> = {
  srt: writeSrt,
  vtt: writeVtt,
  txt: writeText,
  md: writeMarkdown,
  json: writeJson,
  csv: writeCsv,
  // Its library is larger than all the rest together, so it loads on demand.
  docx: async (source) => (await import('./write/docx.ts')).writeDocx(source),
  ttml: writeTtml,
  ass: writeAss,
};

/** The transcript has no caption track with the id that was asked for. */
export class UnknownTrack extends Error {
  override readonly name = 'UnknownTrack';
}

export async function exportTranscript(
  edited: Transcript,
  format: ExportFormat,
  { speakers, times, trackId }: ExportOptions = {},
): Promise<Uint8Array> {
  const transcript = withoutPlaceholders(edited);
  const track = transcript.tracks.find(({ id }) => trackId === undefined || id === trackId);
  if (!track) throw new UnknownTrack('This transcript has no such caption track.');

  const file = await WRITERS[format]({
    transcript: withPrintableText(transcript),
    track,
    speakers: namesSpeakers(transcript, format, speakers),
    times: times ?? format !== 'txt',
  });
  return typeof file === 'string' ? new TextEncoder().encode(file) : file;
}

function namesSpeakers(
  transcript: Transcript,
  format: ExportFormat,
  wanted: ExportOptions['speakers'],
): boolean {
  if (wanted === 'as-shown') return shownSpeakers(transcript).length > 0;
  // SRT has no place for a name but the text itself, where it would overfill the line.
  return wanted ?? (transcript.speakers.length > 1 && format !== 'srt');
}

/** A line break in a word or a name would end a cue early, and XML forbids control characters. */
function withPrintableText(transcript: Transcript): Transcript {
  const printable = (text: string): string =>
    text.replace(/[\p{Cc}\p{Zl}\p{Zp}\ufffe\uffff]+/gu, ' ').trim();
  return {
    ...transcript,
    speakers: transcript.speakers.map((speaker) => ({ ...speaker, name: printable(speaker.name) })),
    words: transcript.words.map((word) => ({ ...word, text: printable(word.text) })),
  };
}
