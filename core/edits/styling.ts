import { type Cell, tidyPlacement } from '../captions/placement.ts';
import type { TextStyle, Transcript, Word } from '../transcript/model.ts';
import type { Range } from '../transcript/positions.ts';
import {
  changedStyle,
  runsOfWord,
  sharedStyle,
  sliceRuns,
  type StyledLine,
  styleFieldsOf,
  withStyleFields,
  PLAIN,
} from '../transcript/styles.ts';
import { type CueRange, trackOf, withCues } from './track-access.ts';

/** Some words. The first may be taken from a character on, and the last up to one. */
export interface TextRange extends Range {
  start?: number;
  end?: number;
}

/** A word's runs before the range, in it and after it. */
function partsOf(
  word: Word,
  position: number,
  range: TextRange,
): [StyledLine, StyledLine, StyledLine] {
  const start = (position === range.from ? range.start : undefined) ?? 0;
  const end = (position === range.to - 1 ? range.end : undefined) ?? Infinity;
  const runs = runsOfWord(word);
  return [
    sliceRuns(runs, { start: 0, end: start }),
    sliceRuns(runs, { start, end }),
    sliceRuns(runs, { start: end, end: Infinity }),
  ];
}

/** What all of the text has. */
export function styleIn({ words }: Transcript, range: TextRange): TextStyle {
  const [first, ...rest] = words
    .slice(range.from, range.to)
    .flatMap((word, offset) => partsOf(word, range.from + offset, range)[1]);
  return rest.reduce((shared, { style }) => sharedStyle(shared, style), first?.style ?? PLAIN);
}

/** A part that `change` gives as undefined is taken away. Styles belong to words, so every track has them. */
export function styleText(transcript: Transcript, range: TextRange, change: TextStyle): Transcript {
  const words = transcript.words.map((word, position) => {
    if (position < range.from || position >= range.to) return word;
    const [before, inside, after] = partsOf(word, position, range);
    const changed = inside.map(({ text, style }) => ({ text, style: changedStyle(style, change) }));
    return withStyleFields(word, styleFieldsOf([...before, ...changed, ...after]));
  });
  return { ...transcript, words };
}

export function placeCues(
  transcript: Transcript,
  { trackId, from, to }: CueRange,
  cell: Cell,
): Transcript {
  const placement = tidyPlacement(cell);
  const cues = trackOf(transcript, trackId).cues.map((cue, index) => {
    if (index < from || index >= to) return cue;
    const { placement: _, ...unplaced } = cue;
    return placement ? { ...unplaced, placement } : unplaced;
  });
  return withCues(transcript, trackId, cues);
}
