import { MAX_TERM_LENGTH, MAX_VOCABULARY_TERMS } from '../records/workspace.ts';
import { splitIntoRuns } from './runs.ts';

const MOST_WORDS_IN_A_TERM = 4;
const SENTENCE_END = /(?<=[.!?])\s+|[。！？]/u;
const LIST_SEPARATOR = /[,;:\n，、；：]/u;
const EDGE_PUNCTUATION = /^[\s\p{Ps}\p{Pi}"'¿¡]+|[\s\p{Pe}\p{Pf}"'.!?…]+$/gu;
/** Such as `GPT-4`, `iPhone` or `NASA`, which no sentence's start explains. */
const ODDLY_SPELT = /\p{L}.*[\p{Lu}\d]/u;
const CAPITALISED = /^\p{Lu}\p{L}/u;

function bare(text: string): string {
  return text.replace(EDGE_PUNCTUATION, '');
}

function namesIn(clause: string, opensSentence: boolean): string[] {
  const words = clause.split(/\s+/).map(bare);
  const marked = words.map((text, index) => {
    const mayBeOrdinary = opensSentence && index === 0 && !CAPITALISED.test(words[1] ?? '');
    return { text, isName: ODDLY_SPELT.test(text) || (CAPITALISED.test(text) && !mayBeOrdinary) };
  });
  return splitIntoRuns(marked, (previous, word) => previous.isName !== word.isName)
    .filter(([first]) => first.isName)
    .map((run) => run.map(({ text }) => text).join(' '));
}

/**
 * Whisper's prompt is free text, and our recognisers take a vocabulary. Of a list, that is every
 * item. Of prose it is the names, since an ordinary word would draw its neighbours' spelling to it.
 */
export function termsOfPrompt(prompt: string): string[] {
  const terms = prompt.split(SENTENCE_END).flatMap((sentence) => {
    const clauses = sentence.split(LIST_SEPARATOR).map(bare).filter(Boolean);
    const isShort = (clause: string): boolean => clause.split(/\s+/).length <= MOST_WORDS_IN_A_TERM;
    const isList = clauses.every(isShort) && (clauses.length > 2 || !/[.!?。！？]/u.test(prompt));
    return isList ? clauses : clauses.flatMap((clause, index) => namesIn(clause, index === 0));
  });
  return [...new Set(terms)]
    .filter(({ length }) => length <= MAX_TERM_LENGTH)
    .slice(0, MAX_VOCABULARY_TERMS);
}
