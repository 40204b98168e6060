// The marks of several files as one document or one table.
import { type Pseudonym, withPseudonyms } from '../anonymise/pseudonyms.ts';
import { toCsv } from '../formats/csv.ts';
import { clockTime } from '../formats/timecode.ts';
import { nameOf } from '../records/members.ts';
import type { MarkedPassage } from './passages.ts';

export interface ReportRow {
  file: string;
  time: string;
  speakers: string;
  quote: string;
  markedBy: string;
  comments: string[];
  isResolved: boolean;
  link: string;
}

/** XML forbids control characters. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\n]|[\ufffe\uffff]/gu, ' ');

export function reportRow(
  { mark, text, speakers, startMs }: MarkedPassage,
  file: { name: string; address: string },
  pseudonyms: readonly Pseudonym[],
): ReportRow {
  const shown = (own: string): string => printable(withPseudonyms(own, pseudonyms));
  return {
    file: shown(file.name),
    time: clockTime(startMs),
    speakers: shown(speakers.join(', ')),
    quote: shown(text),
    markedBy: shown(nameOf(mark.author)),
    comments: mark.comments.map((comment) => shown(`${nameOf(comment.author)}: ${comment.text}`)),
    isResolved: mark.is_resolved,
    link: `${file.address}?t=${startMs / 1000}`,
  };
}

export function reportAsCsv(rows: readonly ReportRow[]): string {
  return toCsv([
    ['file', 'time', 'speaker', 'quote', 'marked by', 'comments', 'resolved', 'link'],
    ...rows.map(({ file, time, speakers, quote, markedBy, comments, isResolved, link }) => [
      ...[file, time, speakers, quote, markedBy],
      ...[comments.join('\n'), isResolved ? 'yes' : 'no', link],
    ]),
  ]);
}
