import { withoutPlaceholders } from '../edits/placeholders.ts';
import type { CaptionTrack, Transcript } from '../transcript/model.ts';
import { shownSpeakers } from '../transcript/speakers.ts';
import {
  EXPORT_FORMATS,
  type ExportFormat,
  type ExportOptions,
  NAMES_ONLY_IN_TEXT,
} from './catalogue.ts';
import { exportClock } from './export-clock.ts';
import { stylingLostIn } from './losses.ts';
import { writeAss } from './write/ass.ts';
import { writeCsv } from './write/csv.ts';
import { writeJson } from './write/json.ts';
import { writeMarkdown } from './write/markdown.ts';
import { writeSbv } from './write/sbv.ts';
import { writeScc } from './write/scc/scc.ts';
import type { Source } from './write/source.ts';
import { writeSrt } from './write/srt.ts';
import { writeImsc, writeTtml } from './write/ttml.ts';
import { writeText } from './write/txt.ts';
import { writeVtt } from './write/vtt.ts';

const WRITERS: Record<ExportFormat, (source: Source) => string | Promise<string | Uint8Array>> = {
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
  imsc: writeImsc,
  sbv: writeSbv,
  stl: async (source) => (await import('./write/stl.ts')).writeStl(source),
  scc: writeScc,
};

/** The transcript has no caption track with the id that was asked for. */
export class UnknownTrack extends Error {
  override readonly name = 'UnknownTrack';
}

export interface ExportedFile {
  bytes: Uint8Array;
  /** What the format can't hold of this transcript, and what was done about it. */
  notices: string[];
}

export async function exportFile(
  edited: Transcript,
  format: ExportFormat,
  options: ExportOptions = {},
): Promise<ExportedFile> {
  const { kind, label } = EXPORT_FORMATS[format];
  const clock = exportClock(edited, format, kind === 'subtitles' ? options : {});
  const prepared = (each: Transcript): Transcript =>
    clock.apply(withPrintableText(withoutPlaceholders(each)));
  const transcript = prepared(edited);
  const track = transcript.tracks.find(({ id }) => id === (options.trackId ?? id));
  if (!track) throw new UnknownTrack('This transcript has no such caption track.');

  const notes = new Set([stylingLostIn(format, transcript, track), clock.notice]);
  const file = await WRITERS[format]({
    transcript,
    track,
    speakers: namesSpeakers(transcript, track, format, options.speakers),
    times: options.times ?? format !== 'txt',
    alongside: options.alongside && prepared(options.alongside),
    startTimecode: clock.startTimecode,
    note: (message) => notes.add(message),
  });
  return {
    bytes: typeof file === 'string' ? new TextEncoder().encode(file) : file,
    notices: [...notes].flatMap((note) => (note === undefined ? [] : `${label}: ${note}`)),
  };
}

export async function exportTranscript(
  ...what: Parameters<typeof exportFile>
): Promise<Uint8Array> {
  return (await exportFile(...what)).bytes;
}

function namesSpeakers(
  transcript: Transcript,
  { voices }: CaptionTrack,
  format: ExportFormat,
  wanted: ExportOptions['speakers'],
): boolean {
  if (wanted === 'as-shown') return shownSpeakers(transcript).length > 0;
  if (wanted !== undefined) return wanted;
  if (voices === 'in-text') return true;
  const areSeveral = transcript.speakers.length > 1;
  if (EXPORT_FORMATS[format].kind !== 'subtitles') return areSeveral;
  return !NAMES_ONLY_IN_TEXT.includes(format) && (voices ? voices === 'tagged' : areSeveral);
}

const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\ufffe\uffff]+/gu;

/** A line break in a word or a name would end a cue early, and XML forbids control characters. */
function withPrintableText(transcript: Transcript): Transcript {
  const printable = (text: string): string => text.replace(UNPRINTABLE, ' ').trim();
  return {
    ...transcript,
    speakers: transcript.speakers.map((speaker) => ({ ...speaker, name: printable(speaker.name) })),
    words: transcript.words.map((word) => {
      const text = printable(word.text);
      return text === word.text ? word : { ...word, text };
    }),
  };
}
