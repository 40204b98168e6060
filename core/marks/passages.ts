import type { Mark } from '../records/mark.ts';
import type { Speaker, Transcript, Word } from '../transcript/model.ts';
import type { Range } from '../transcript/positions.ts';
import { splitIntoRuns } from '../transcript/runs.ts';
import { shownSpeakers } from '../transcript/speakers.ts';
import { joinWords } from '../transcript/text.ts';
import { locate } from './anchors.ts';

export interface Quote {
  /** Where several people speak in it, each turn starts with a name. */
  text: string;
  speakers: string[];
  startMs: number;
}

export function quoteOf(words: readonly Word[], speakers: readonly Speaker[]): Quote {
  const turns = splitIntoRuns(words, (previous, word) => previous.speaker !== word.speaker).map(
    (run) => ({
      name: speakers.find(({ id }) => id === run[0].speaker)?.name,
      text: joinWords(run),
    }),
  );
  const lines = turns.map(({ name, text }) =>
    name && turns.length > 1 ? `${name}: ${text}` : text,
  );
  return {
    text: lines.join('\n'),
    speakers: [...new Set(turns.flatMap(({ name }) => name ?? []))],
    startMs: words[0]?.startMs ?? 0,
  };
}

/** A mark with what its words say now. */
export interface MarkedPassage extends Quote, Range {
  mark: Mark;
  isDeleted: boolean;
}

/** In the order of the text. */
export function passagesOf(
  transcript: Pick<Transcript, 'words' | 'speakers'>,
  marks: readonly Mark[],
): MarkedPassage[] {
  const speakers = shownSpeakers(transcript);
  return marks
    .map((mark) => {
      const range = locate(transcript.words, mark.anchor);
      const isDeleted = range.from === range.to;
      const quote = isDeleted
        ? { text: mark.anchor.quote, speakers: [], startMs: mark.anchor.first.ms }
        : quoteOf(transcript.words.slice(range.from, range.to), speakers);
      return { mark, isDeleted, ...range, ...quote };
    })
    .sort((a, b) => a.from - b.from);
}
