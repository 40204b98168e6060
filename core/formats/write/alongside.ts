import { DIALOGUE_DASH, dashedLines } from '../../captions/render-cues.ts';
import type { Cue, Transcript, Word } from '../../transcript/model.ts';
import { wordsOf } from '../../transcript/positions.ts';
import { countWhile, splitIntoRuns } from '../../transcript/runs.ts';
import { PLAIN, runsOf, type StyledLine, tidyRuns } from '../../transcript/styles.ts';

/** For each cue, what another version says while it shows, in that version's own lines. */
export function linesAlongside(cues: readonly Cue[], other: Transcript): StyledLine[][] {
  const lines = cues.map((): StyledLine[] => []);
  const indexAt = (ms: number): number =>
    Math.max(0, countWhile(cues, ({ startMs }) => startMs <= ms) - 1);

  for (const own of other.tracks[0]?.cues ?? []) {
    // Versions mostly share their cues. Where they don't, each word goes by when it is said.
    const twin = indexAt(own.startMs);
    const hasTwin = cues[twin]?.startMs === own.startMs && cues[twin].endMs >= own.endMs;
    const indexOf = (word: Word): number =>
      hasTwin ? twin : indexAt((word.startMs + word.endMs) / 2);

    for (const { words, addsDash } of dashedLines(wordsOf(other.words, own), own)) {
      for (const part of splitIntoRuns(
        words,
        (previous, word) => indexOf(previous) !== indexOf(word),
      )) {
        const dash = addsDash && part[0] === words[0] ? DIALOGUE_DASH : '';
        lines[indexOf(part[0])]?.push(tidyRuns([{ text: dash, style: PLAIN }, ...runsOf(part)]));
      }
    }
  }
  return lines;
}
