import { splitIntoRuns } from '#core/transcript/runs.ts';
import { endsSentence } from '#core/transcript/sentences.ts';
import { argMax, quantile } from '../numbers.ts';
import { spansBetween, ticks } from '../signal/levels.ts';
import type { Span } from '../signal/levels.ts';
import type { TapeWord } from '../words/tape-word.ts';

const PAUSE = ticks(300);
/** Long enough to say something about a voice, and short enough to hold only one. */
const LONGEST_PHRASE = ticks(3000);
const SHORTEST_PHRASE = ticks(100);
/** A sample takes whole words, until it is this long. Ten hours of them take about 80 MB. */
const SAMPLE = ticks(400);

/** A cut costs what the tape says of the best tick this near, in dB. */
const CUT_REACH = ticks(80);
const COMMA_DB = 6;
/** It costs more for each tick by which it leaves a part shorter than this. */
const SHORT_PART = ticks(1000);
const SHORT_PART_DB_A_TICK = 0.5;

export interface Phrase extends Span {
  /** End to end, they make up the phrase. */
  samples: Span[];
}

function spanOf(words: readonly TapeWord[]): Span {
  return { start: words[0]?.start ?? 0, end: words.at(-1)?.end ?? 0 };
}

/** Cuts a run of words where it is likeliest to change speaker, until no part is too long. */
function shorten(words: readonly TapeWord[], cutCosts: Float32Array): (readonly TapeWord[])[] {
  const { start, end } = spanOf(words);
  if (words.length < 2 || end - start <= LONGEST_PHRASE) return [words];

  const merits = words.slice(0, -1).map((word) => {
    const near = cutCosts.subarray(Math.max(word.end - CUT_REACH, 0), word.end + CUT_REACH);
    const shortfall = Math.max(SHORT_PART - Math.min(word.end - start, end - word.end), 0);
    const comma = /\p{P}$/u.test(word.text) ? COMMA_DB : 0;
    return comma - quantile(near, 0) - SHORT_PART_DB_A_TICK * shortfall;
  });
  const cut = argMax(merits) + 1;
  return [words.slice(0, cut), words.slice(cut)].flatMap((part) => shorten(part, cutCosts));
}

/** Divides words, which are in order, into phrases that one person is likely to have said. */
export function phrasesOf(words: readonly TapeWord[], cutCosts: Float32Array): Phrase[] {
  const runs = splitIntoRuns(
    words,
    (previous, word) => endsSentence(previous, word) || word.start - previous.end >= PAUSE,
  );
  return runs
    .flatMap((run) => shorten(run, cutCosts))
    .flatMap((own) => {
      const { start, end: lastEnd } = spanOf(own);
      const end = Math.min(lastEnd, start + LONGEST_PHRASE, cutCosts.length);
      if (end - start < SHORTEST_PHRASE) return [];
      const groups = splitIntoRuns(own, (_, word, [first]) => word.start - first.start >= SAMPLE);
      const starts = groups.map(([first]) => first.start).filter((tick) => tick < end);
      return [{ start, end, samples: spansBetween([...starts, end]) }];
    });
}
