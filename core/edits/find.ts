import type { Transcript, Word } from '../transcript/model.ts';
import type { Range } from '../transcript/positions.ts';
import { countWhile, lastOf, splitIntoRuns } from '../transcript/runs.ts';
import { hasUnspacedScript, joinWords, spansIn, type TextSpan } from '../transcript/text.ts';
import { correctText } from './text.ts';

/** What to look for. The text is never a pattern. */
export interface Search {
  text: string;
  matchCase: boolean;
  wholeWords: boolean;
}

/** The words that a match touches, and its characters in the text of all the words. */
export type Match = Range & TextSpan;

interface Prose {
  text: string;
  spans: TextSpan[];
}

const proses = new WeakMap<readonly Word[], Prose>();

function proseOf(words: readonly Word[]): Prose {
  let prose = proses.get(words);
  if (!prose) {
    const text = joinWords(words);
    prose = { text, spans: spansIn(text, words) };
    proses.set(words, prose);
  }
  return prose;
}

const LETTER = String.raw`[\p{L}\p{M}\p{N}]`;

/** An apostrophe inside a word doesn't end it: "don't" holds no "Don", though "Don's" does. */
const WORD_START = String.raw`(?<!${LETTER})(?:(?<!${LETTER}['’])|(?<=(?<!${LETTER})(?:[cdjlmnstCDJLMNST]|\p{L}*(?:qu|ll))['’]))`;
const WORD_END = String.raw`(?!${LETTER})(?:(?!['’]${LETTER})|(?=['’](?:[sS]|d|ll|re|ve)(?!${LETTER})))`;
/** Nor does a point, a comma or a colon end a number. */
const NOT_IN_A_NUMBER = String.raw`(?!(?<=\d)[.,:]\d|(?<=\d[.,:])\d)`;

/** Tried only where a search's own text has been found, since they are slow to build and to run. */
const STARTS_WORD = new RegExp(WORD_START + NOT_IN_A_NUMBER, 'iuy');
const ENDS_WORD = new RegExp(NOT_IN_A_NUMBER + WORD_END, 'iuy');

function holdsAt(boundary: RegExp, text: string, index: number): boolean {
  boundary.lastIndex = index;
  return boundary.test(text);
}

function patternOf({ text, matchCase }: Search): RegExp {
  const literal = text
    .trim()
    .replace(/[\\^$.*+?()[\]{}|/]/g, String.raw`\$&`)
    .replace(/\s+/g, String.raw`\s`)
    .replace(/['’]/g, "['’]");
  return new RegExp(literal, matchCase ? 'gu' : 'giu');
}

/** Where a search matches a text, in order and with no overlap. */
export function findInText(text: string, search: Search): TextSpan[] {
  if (search.text.trim() === '') return [];
  // Without spaces there is no telling where a word ends.
  const isBounded = search.wholeWords && !hasUnspacedScript(search.text);
  const pattern = patternOf(search);

  const found: TextSpan[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const [start, end] = [match.index, pattern.lastIndex];
    if (!isBounded || (holdsAt(STARTS_WORD, text, start) && holdsAt(ENDS_WORD, text, end))) {
      found.push({ start, end });
    } else {
      // A whole match may begin inside this one, at its second character.
      const [first = ' '] = match[0];
      pattern.lastIndex = start + first.length;
    }
  }
  return found;
}

/** Looks for something in the text of all the words, and adds the words that each find touches. */
export function locateInWords<Found extends TextSpan>(
  words: readonly Word[],
  find: (text: string) => Found[],
): (Found & Range)[] {
  const { text, spans } = proseOf(words);
  return find(text).map((found) => ({
    ...found,
    from: countWhile(spans, (span) => span.end <= found.start),
    to: countWhile(spans, (span) => span.start < found.end),
  }));
}

/** Every match, in order. One may run across words, lines and cues. */
export function findMatches(words: readonly Word[], search: Search): Match[] {
  if (search.text.trim() === '') return [];
  return locateInWords(words, (text) => findInText(text, search));
}

/** The characters that a match covers. */
export function matchedText(words: readonly Word[], { start, end }: Match): string {
  return proseOf(words).text.slice(start, end);
}

export type Replacement = Match & { text: string };

/** Replaces matches that were found in these same words. */
export function replaceMatches(
  transcript: Transcript,
  matches: readonly Match[],
  replacement: string,
): Transcript {
  const replacements = matches.map((match) => ({ ...match, text: replacement }));
  return replaceEach(transcript, replacements);
}

/** Gives each match its own text. They are in order, and none overlaps another. */
export function replaceEach(
  transcript: Transcript,
  replacements: readonly Replacement[],
): Transcript {
  const { text, spans } = proseOf(transcript.words);
  const sharingWords = splitIntoRuns(replacements, (previous, match) => match.from >= previous.to);

  const corrections = sharingWords.map((group) => {
    const { from } = group[0];
    const { to } = lastOf(group);
    const pieces = group.map((match, index) => {
      const keptUpTo = group[index + 1]?.start ?? spans[to - 1]?.end;
      return match.text + text.slice(match.end, keptUpTo);
    });
    return { from, to, text: text.slice(spans[from]?.start, group[0].start) + pieces.join('') };
  });
  return correctText(transcript, corrections);
}
