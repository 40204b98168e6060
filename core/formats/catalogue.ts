import { z } from 'zod';
import type { Transcript } from '../transcript/model.ts';

export const ExportFormat = z.enum([
  'srt',
  'vtt',
  'txt',
  'md',
  'json',
  'csv',
  'docx',
  'ttml',
  'ass',
  'imsc',
  'sbv',
  'stl',
  'scc',
]);
export type ExportFormat = z.infer<typeof ExportFormat>;

export interface FormatDetails {
  label: string;
  /** Without the dot. */
  extension: string;
  contentType: string;
  /** Subtitles and data are written from a track's cues, and documents from paragraphs. */
  kind: 'subtitles' | 'document' | 'data';
  /** The options that change this format. */
  options: readonly ('speakers' | 'times')[];
}

export const EXPORT_FORMATS: Record<ExportFormat, FormatDetails> = {
  srt: {
    label: 'SubRip (SRT)',
    extension: 'srt',
    contentType: 'application/x-subrip; charset=utf-8',
    kind: 'subtitles',
    options: ['speakers'],
  },
  vtt: {
    label: 'WebVTT',
    extension: 'vtt',
    contentType: 'text/vtt; charset=utf-8',
    kind: 'subtitles',
    options: ['speakers'],
  },
  txt: {
    label: 'Plain text',
    extension: 'txt',
    contentType: 'text/plain; charset=utf-8',
    kind: 'document',
    options: ['speakers', 'times'],
  },
  md: {
    label: 'Markdown',
    extension: 'md',
    contentType: 'text/markdown; charset=utf-8',
    kind: 'document',
    options: ['speakers', 'times'],
  },
  json: {
    label: 'JSON',
    extension: 'json',
    contentType: 'application/json',
    kind: 'data',
    options: [],
  },
  csv: {
    label: 'Spreadsheet (CSV)',
    extension: 'csv',
    contentType: 'text/csv; charset=utf-8',
    kind: 'data',
    options: ['speakers', 'times'],
  },
  docx: {
    label: 'Word (DOCX)',
    extension: 'docx',
    contentType: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
    kind: 'document',
    options: ['speakers', 'times'],
  },
  ttml: {
    label: 'TTML',
    extension: 'ttml',
    contentType: 'application/ttml+xml; charset=utf-8',
    kind: 'subtitles',
    options: ['speakers'],
  },
  ass: {
    label: 'SubStation Alpha (ASS)',
    extension: 'ass',
    contentType: 'text/x-ssa; charset=utf-8',
    kind: 'subtitles',
    options: ['speakers'],
  },
  imsc: {
    label: 'IMSC 1.1',
    extension: 'xml',
    contentType: 'application/ttml+xml; charset=utf-8',
    kind: 'subtitles',
    options: ['speakers'],
  },
  sbv: {
    label: 'YouTube (SBV)',
    extension: 'sbv',
    contentType: 'text/plain; charset=utf-8',
    kind: 'subtitles',
    options: ['speakers'],
  },
  stl: {
    label: 'EBU STL',
    extension: 'stl',
    contentType: 'application/octet-stream',
    kind: 'subtitles',
    options: ['speakers'],
  },
  scc: {
    label: 'Scenarist (SCC)',
    extension: 'scc',
    contentType: 'text/plain; charset=utf-8',
    kind: 'subtitles',
    options: ['speakers'],
  },
};

export interface ExportOptions {
  /**
   * Name the speakers. Unless set, they are named where there are several and the format has a
   * place for them, or as the track's own file did. With `as-shown` they are named in any format, unless the app would show no label.
   */
  speakers?: boolean | 'as-shown' | undefined;
  /** Give times in a document or CSV. Unless set, they are given, except in plain text. */
  times?: boolean | undefined;
  /** The caption track to write. Unless set, the main one. */
  trackId?: string | undefined;
  /** For subtitles: the timecode at which the recording starts, or `media` for its own. */
  start?: string | undefined;
  /** For subtitles: the frame rate to convert them to. */
  fps?: number | undefined;
  /** For subtitles: another version, whose text goes under each cue's own. */
  alongside?: Transcript | undefined;
}

/** These have no place for a name but the text itself, where it would overfill the line. */
export const NAMES_ONLY_IN_TEXT: readonly ExportFormat[] = ['srt', 'sbv', 'stl', 'scc'];
