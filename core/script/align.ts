// Gives written words the times of the heard ones, and finds what only one of the two has.
import { EditRefused } from '../edits/refusal.ts';
import { unitsOf } from '../search/terms.ts';
import type { ReviewSpot, TimeSpan, Word } from '../transcript/model.ts';
import { isRun, lastOf, type Run, splitIntoRuns } from '../transcript/runs.ts';
import { joinWords, type WrittenWord } from '../transcript/text.ts';
import { spreadOver, TYPICAL_WORD_MS } from '../transcript/word-times.ts';
import { matchUnits } from './match-units.ts';

/** With less of a sentence heard, it was not said. With less of both texts, they are not the same. */
const LEAST_SHARE_OF_SENTENCE = 0.35;
const LEAST_SHARE_OF_ALL = 0.2;
/** A sentence this short may be misheard whole. */
const SHORT_SENTENCE_UNITS = 4;
/** Speech is listed as missing from the script from this many words on. */
const LEAST_UNSCRIPTED_UNITS = 4;

const OTHER_TEXT = "This text isn't what is said in the recording, or is in another language.";

/** A word, or a part of one, folded for comparing. */
interface HeardUnit extends TimeSpan {
  text: string;
  word: Word;
}

interface WrittenUnit {
  text: string;
  position: number;
  sentence: number;
  /** It is the very unit that was heard, and not only in its place. */
  match?: number;
  span?: TimeSpan;
  speaker?: string;
}

/** When a written word is said. One that isn't has no span. */
export interface Placed {
  span?: TimeSpan;
  speaker?: string;
  isMatch: boolean;
  isUnspoken: boolean;
}

export interface Alignment {
  placed: Placed[];
  unscripted: ReviewSpot[];
}

type Written = WrittenWord & { opensSentence: boolean };

function heardUnitsOf(words: readonly Word[]): HeardUnit[] {
  return words.flatMap((word) =>
    spreadOver(
      unitsOf(word.text).map((text) => ({ text, word })),
      word,
    ),
  );
}

/** A number is said in about as many words as it has digits. */
function saidLength(units: readonly WrittenUnit[]): number {
  return units.reduce((sum, { text }) => sum + (/^\d+$/.test(text) ? text.length : 1), 0);
}

function putOver(units: readonly WrittenUnit[], heard: readonly HeardUnit[]): void {
  if (heard.length === 0) return;
  const whole = { startMs: heard[0]?.startMs ?? 0, endMs: heard.at(-1)?.endMs ?? 0 };
  const spans = units.length === heard.length ? heard : spreadOver(units, whole);
  for (const [index, unit] of units.entries()) {
    unit.span = spans[index];
    unit.speaker = heard[Math.floor((index * heard.length) / units.length)]?.word.speaker;
  }
}

/** Sentences of which too little was heard. Their chance matches are taken back. */
function dropUnheard(units: readonly WrittenUnit[]): Set<number> {
  const unheard = splitIntoRuns(
    units,
    (previous, unit) => unit.sentence !== previous.sentence,
  ).filter(
    (sentence) =>
      sentence.filter(({ match }) => match !== undefined).length <
      LEAST_SHARE_OF_SENTENCE * sentence.length,
  );
  for (const unit of unheard.flat()) unit.match = undefined;
  return new Set(unheard.map(([first]) => first.sentence));
}

/** Shares the speech between two matches among the units between them, and gives what is left of it. */
function fillHole(
  hole: readonly WrittenUnit[],
  speech: readonly HeardUnit[],
  before: WrittenUnit | undefined,
  unheard: Set<number>,
): readonly HeardUnit[] {
  const doubtful = hole.filter(({ sentence }) => unheard.has(sentence));
  const isMisheard =
    doubtful.length <= SHORT_SENTENCE_UNITS &&
    speech.length > hole.length - doubtful.length &&
    speech.length <= 2 * saidLength(hole);
  if (isMisheard) for (const { sentence } of doubtful) unheard.delete(sentence);

  const spoken = hole.filter(({ sentence }) => !unheard.has(sentence));
  if (speech.length - saidLength(spoken) < LEAST_UNSCRIPTED_UNITS) {
    putOver(spoken, speech);
    return [];
  }
  // Some end the sentence before, and the others open the next.
  const closing = spoken.filter(({ sentence }) => sentence === before?.sentence);
  const opening = spoken.slice(closing.length);
  putOver(closing, speech.slice(0, closing.length));
  putOver(opening, speech.slice(speech.length - opening.length));
  return speech.slice(closing.length, speech.length - opening.length);
}

function unscriptedSpot(units: Run<HeardUnit>): ReviewSpot {
  const text = joinWords([...new Set(units.map(({ word }) => word))]);
  const span = { startMs: units[0].startMs, endMs: lastOf(units).endMs };
  return { kind: 'speech-without-words', ...span, finding: 'unscripted', text };
}

export function alignWithSpeech(
  written: readonly Written[],
  heardWords: readonly Word[],
): Alignment {
  let count = 0;
  const sentences = written.map(({ opensSentence }) => (count += Number(opensSentence)));
  const byWord = written.map(({ text }, position) =>
    unitsOf(text).map((unit): WrittenUnit => ({
      text: unit,
      position,
      sentence: sentences[position] ?? 0,
    })),
  );
  const [units, heard] = [byWord.flat(), heardUnitsOf(heardWords)];

  const textsOf = (some: readonly { text: string }[]): string[] => some.map(({ text }) => text);
  const matches = matchUnits(textsOf(units), textsOf(heard));
  for (const [index, unit] of units.entries())
    if (matches[index] !== -1) unit.match = matches[index];
  const unheard = dropUnheard(units);
  const matchCount = units.filter(({ match }) => match !== undefined).length;
  if (matchCount <= LEAST_SHARE_OF_ALL * Math.min(units.length, heard.length))
    throw new EditRefused(OTHER_TEXT);

  const unscripted: ReviewSpot[] = [];
  let before: WrittenUnit | undefined;
  let hole: WrittenUnit[] = [];
  for (const unit of [...units, undefined]) {
    if (unit && unit.match === undefined) {
      hole.push(unit);
      continue;
    }
    const at = unit?.match ?? heard.length;
    const left = [...fillHole(hole, heard.slice((before?.match ?? -1) + 1, at), before, unheard)];
    if (isRun(left)) unscripted.push(unscriptedSpot(left));
    if (unit) putOver([unit], heard.slice(at, at + 1));
    [before, hole] = [unit, []];
  }

  const placed = byWord.map((own, position): Placed => {
    const spans = own.flatMap(({ span }) => span ?? []);
    return {
      span: isRun(spans) ? { startMs: spans[0].startMs, endMs: lastOf(spans).endMs } : undefined,
      speaker: own[0]?.speaker,
      isMatch: own[0]?.match !== undefined,
      isUnspoken: unheard.has(sentences[position] ?? 0),
    };
  });
  return { placed, unscripted };
}

/** A time for every word. Those with no speech of their own share the silence where they stand. */
export function spansFor(
  written: readonly WrittenWord[],
  placed: readonly Placed[],
  durationMs: number,
): TimeSpan[] {
  const spans: TimeSpan[] = [];
  const add = ({ startMs: wantedMs, endMs }: TimeSpan): void => {
    const startMs = Math.max(wantedMs, spans.at(-1)?.endMs ?? 0);
    spans.push({ startMs, endMs: Math.max(endMs, startMs + 1) });
  };
  const hasSpan = (position: number): boolean => placed[position]?.span !== undefined;
  for (const run of splitIntoRuns(
    [...written.keys()],
    (previous, next) => hasSpan(previous) || hasSpan(next),
  )) {
    const own = placed[run[0]]?.span;
    const [fromMs, untilMs] = [
      spans.at(-1)?.endMs,
      placed[lastOf(run) + 1]?.span?.startMs ?? durationMs,
    ];
    const lengthMs = run.length * TYPICAL_WORD_MS;
    const startMs = fromMs ?? Math.max(0, untilMs - lengthMs);
    const silence = { startMs, endMs: Math.min(untilMs, startMs + lengthMs) };
    for (const span of own ? [own] : spreadOver(written.slice(run[0], lastOf(run) + 1), silence))
      add(span);
  }
  return spans;
}

/** The passages that were written and not said. `words` are the written ones, with their times. */
export function unspokenSpots(words: readonly Word[], placed: readonly Placed[]): ReviewSpot[] {
  const unspoken = words.filter((_, position) => placed[position]?.isUnspoken);
  return splitIntoRuns(unspoken, (previous, word) => word.id !== previous.id + 1).map((run) => ({
    kind: 'low-confidence',
    startMs: run[0].startMs,
    endMs: lastOf(run).endMs,
    finding: 'unspoken',
    text: joinWords(run),
  }));
}
