import { hasStructure, meaningfulBreaks } from '../captions/structure.ts';
import type { Transcript, Word } from '../transcript/model.ts';
import { wordsOf } from '../transcript/positions.ts';
import { type Run, splitIntoRuns } from '../transcript/runs.ts';
import { endsSentence } from '../transcript/sentences.ts';
import { joinWords } from '../transcript/text.ts';

/** Where there is no punctuation, a sentence is taken to end at this pause or at this length. */
const PAUSE_MS = 5000;
const MOST_WORDS = 100;
const DASH = /^\p{Pd}(?!\d) ?/u;

/** What is translated as one piece, however many cues it runs across. */
export interface Sentence {
  words: Run<Word>;
  /** A dialogue's, which is kept from the translator. */
  dash: string;
  text: string;
}

/** A sign, a label, a lyric and each turn of a dialogue stand alone too. */
export function sentencesOf({ words, tracks }: Transcript): Sentence[] {
  const cues = tracks[0]?.cues ?? [];
  const openers = new Set(
    cues.flatMap((cue, index) => {
      const own = wordsOf(words, cue);
      return hasStructure(own, cue)
        ? [cue.firstWord, ...meaningfulBreaks(own, cue), cues[index + 1]?.firstWord]
        : [];
    }),
  );
  return splitIntoRuns(
    words,
    (previous, word, { length }) =>
      openers.has(word.id) ||
      word.speaker !== previous.speaker ||
      endsSentence(previous, word) ||
      word.startMs - previous.endMs >= PAUSE_MS ||
      length >= MOST_WORDS,
  ).map((run) => {
    const written = joinWords(run).replace(/[\r\n]+/g, ' ');
    const dash = DASH.exec(written)?.[0] ?? '';
    return { words: run, dash, text: written.slice(dash.length) };
  });
}
