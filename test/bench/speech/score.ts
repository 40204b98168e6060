/** Scores words, their times and their speakers against references. */
import type { HeardWord } from '#core/transcript/model.ts';
import { foldWord } from '#core/transcript/text.ts';
import { unitsOf } from './normalise.ts';

export interface Tally {
  wrong: number;
  total: number;
}

/** Times are in seconds, as in the corpus. */
export interface TimedWord {
  word: string;
  start: number;
  end: number;
}

export interface Turn {
  speaker: string;
  startMs: number;
  endMs: number;
}

export function addUp(tallies: Tally[]): Tally {
  const add = (key: keyof Tally) => tallies.reduce((sum, tally) => sum + tally[key], 0);
  return { wrong: add('wrong'), total: add('total') };
}

export function percentWrong(tallies: Tally[]) {
  const { wrong, total } = addUp(tallies);
  return (100 * wrong) / total;
}

/** The fewest edits from one list to another, and the places of the items that those leave alone. */
function compare(right: string[], heard: string[]) {
  const edits = [Uint32Array.from({ length: heard.length + 1 }, (_, column) => column)];
  for (const [row, item] of right.entries()) {
    const above = edits[row];
    const line = new Uint32Array(above.length).fill(row + 1);
    for (const [column, other] of heard.entries()) {
      const swapped = above[column] + Number(item !== other);
      line[column + 1] = Math.min(swapped, above[column + 1] + 1, line[column] + 1);
    }
    edits.push(line);
  }

  const matches: [number, number][] = [];
  let [row, column] = [right.length, heard.length];
  while (row > 0 && column > 0) {
    const here = edits[row][column];
    if (right[row - 1] === heard[column - 1]) matches.push([--row, --column]);
    else if (here === edits[row - 1][column - 1] + 1) [row, column] = [row - 1, column - 1];
    else if (here === edits[row - 1][column] + 1) row--;
    else column--;
  }
  return { distance: edits[right.length][heard.length], matches };
}

export function wordErrors(reference: string, words: HeardWord[], language = 'en'): Tally {
  const right = unitsOf(reference, language);
  const heard = unitsOf(words.map(({ text }) => text).join(' '), language);
  return { wrong: compare(right, heard).distance, total: right.length };
}

/** How far each start and end of a rightly heard word is from its reference. */
export function timeErrorsMs(reference: TimedWord[], words: HeardWord[]) {
  const { matches } = compare(
    reference.map(({ word }) => foldWord(word)),
    words.map(({ text }) => foldWord(text)),
  );
  return matches.flatMap(([right, ours]) => [
    Math.round(Math.abs(reference[right].start * 1000 - words[ours].startMs)),
    Math.round(Math.abs(reference[right].end * 1000 - words[ours].endMs)),
  ]);
}

export function summariseTimes(errorsMs: number[]) {
  return {
    percentWithin100Ms: (100 * errorsMs.filter((ms) => ms <= 100).length) / errorsMs.length,
    medianMs: errorsMs.toSorted((a, b) => a - b)[Math.floor(errorsMs.length / 2)],
  };
}

/** Under the best naming. A word is judged when exactly one person is talking at its middle. */
export function speakerErrors(turns: Turn[], words: HeardWord[]): Tally {
  const judged = words.flatMap((word) => {
    const middleMs = (word.startMs + word.endMs) / 2;
    const talking = turns.filter(({ startMs, endMs }) => startMs <= middleMs && middleMs < endMs);
    const people = [...new Set(talking.map(({ speaker }) => speaker))];
    return people.length === 1 ? [{ right: people[0], ours: word.speaker }] : [];
  });

  function mostRight([person, ...others]: string[], labels: (string | undefined)[]): number {
    if (person === undefined) return 0;
    const named = labels.map((label) => {
      const own = judged.filter(({ right, ours }) => right === person && ours === label);
      const unused = labels.filter((other) => other !== label);
      return own.length + mostRight(others, unused);
    });
    return Math.max(mostRight(others, labels), ...named);
  }
  const people = [...new Set(judged.map(({ right }) => right))];
  const labels = [...new Set(judged.map(({ ours }) => ours))];
  return { wrong: judged.length - mostRight(people, labels), total: judged.length };
}

export function countSpeakers(items: { speaker?: string }[]) {
  return new Set(items.map(({ speaker }) => speaker)).size;
}
