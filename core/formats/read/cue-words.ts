import type { Word } from '../../transcript/model.ts';
import { countWhile } from '../../transcript/runs.ts';
import { PLAIN, sliceRuns, styleFieldsOf } from '../../transcript/styles.ts';
import { spansIn, splitIntoWords } from '../../transcript/text.ts';
import { withoutAddedMarks } from '../invisible-marks.ts';
import type { Utterance } from './subtitles.ts';

/** Its `speaker` is a name, and it has a start only where the file gives one. */
export type CueWord = Omit<Word, 'id' | 'startMs' | 'endMs'> & { startMs?: number };

function splitIntoLines(utterances: readonly Utterance[]): Utterance[][] {
  const lines: Utterance[][] = [[]];
  for (const utterance of utterances) {
    for (const [index, text] of utterance.text.split('\n').entries()) {
      if (index > 0) lines.push([]);
      const line = lines.at(-1) ?? [];
      const previous = line.at(-1);
      // Two people never share a word.
      if (previous && previous.voice !== utterance.voice)
        line.push({ text: ' ', voice: utterance.voice });
      if (text !== '')
        line.push({ ...utterance, text, startMs: index === 0 ? utterance.startMs : undefined });
    }
  }
  return lines;
}

/** Text copied from a web page may have no other space, and would be one word that can't wrap. */
function withBreakingSpaces(line: string): string {
  const betweenLetters = line.match(/\p{L}\u00a0(?=\p{L})/gu) ?? [];
  return betweenLetters.length > 1 && !line.includes(' ') ? line.replaceAll('\u00a0', ' ') : line;
}

function wordsOfLine(utterances: readonly Utterance[]): CueWord[] {
  const cleaned = withoutAddedMarks(utterances.map(({ text }) => text));
  const text = withBreakingSpaces(cleaned.join(''));
  const words = splitIntoWords(text.trim());
  const isBare = ({ voice, style = PLAIN, startMs }: Utterance): boolean =>
    voice === undefined && style === PLAIN && startMs === undefined;
  if (utterances.every(isBare)) return words;

  const pieces = utterances.map((each, index) => ({ ...each, text: cleaned[index] ?? '', index }));
  let length = 0;
  const starts = cleaned.map((piece) => (length += piece.length) - piece.length);
  const timed = new Set<number>();
  return spansIn(text, words).map(({ start, end }, position) => {
    const from = countWhile(starts, (at) => at <= start) - 1;
    const near = pieces.slice(
      from,
      countWhile(starts, (at) => at < end),
    );
    const offset = starts[from] ?? 0;
    const own = sliceRuns(near, { start: start - offset, end: end - offset });
    const { voice, startMs, index = 0 } = own[0] ?? {};
    const opensPiece = startMs !== undefined && !timed.has(index);
    for (const piece of own) timed.add(piece.index);
    return {
      text: '',
      ...words[position],
      ...(voice !== undefined && { speaker: voice }),
      ...(opensPiece && { startMs }),
      ...styleFieldsOf(own.map(({ text: part, style = PLAIN }) => ({ text: part, style }))),
    };
  });
}

/** A cue's words, by line. No line is empty. */
export function linesOfCue(utterances: readonly Utterance[]): CueWord[][] {
  return splitIntoLines(utterances)
    .map(wordsOfLine)
    .filter((line) => line.length > 0);
}
