import type { Frames, Notice, Placement, TextStyle, TimeSpan } from '../../transcript/model.ts';

/** A stretch of a cue's text, with line breaks, that has one style and one speaker. */
export interface Utterance {
  text: string;
  voice?: string;
  style?: TextStyle;
  /** When its first word is said, where the file tells. */
  startMs?: number;
}

/** A cue as a file has it, so it may be empty or end before it starts. */
export interface SubtitleCue extends TimeSpan {
  /** The line that its times are on, from 1. In a binary file, its own number. */
  line: number;
  utterances: Utterance[];
  placement?: Placement;
}

export interface Subtitles {
  cues: SubtitleCue[];
  /** The lines at which a cue couldn't be read. */
  unreadableLines: number[];
  language?: string;
  /** Of a format that counts in frames. */
  frames?: Frames;
  /** It has fonts, sizes, effects or the like, which a transcript doesn't keep. */
  hasOtherStyling?: boolean;
  /** Its cues opened with their speakers' names, which are now their voices. */
  hadNamesInText?: boolean;
  notices?: Notice[];
}

/** For a cue whose file never takes it away. */
export const OPEN_ENDED_MS = 4000;

/** Any line end, even the doubled carriage return of a file that was converted twice. */
export const LINE_END = /\r{0,2}\n|\r/;

/** The time that a timestamp's fields stand for. The fraction is decimal: `5` is half a second. */
export function millisecondsOf(fields: readonly (string | undefined)[]): number {
  const [hours = '0', minutes = '0', seconds = '0', fraction = '0'] = fields;
  const wholeSeconds = (Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds);
  return wholeSeconds * 1000 + Math.round(Number(`0.${fraction}`) * 1000);
}
