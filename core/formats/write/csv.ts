import { toCsv } from '../csv.ts';
import { timecode } from '../timecode.ts';
import { cuesOf, namesOf, type Source } from './source.ts';

/** A row a cue. */
export function writeCsv(source: Source): string {
  const row = (start: string, end: string, speaker: string, text: string): string[] => [
    ...(source.times ? [start, end] : []),
    ...(source.speakers ? [speaker] : []),
    text,
  ];
  const rows = Array.from(cuesOf(source), (cue) =>
    row(timecode(cue.startMs), timecode(cue.endMs), namesOf(cue), cue.lines.join('\n')),
  );
  return toCsv([row('start', 'end', 'speaker', 'text'), ...rows]);
}
