/**
 * Whisper learnt from subtitles with and without punctuation, and keeps to whichever style it
 * starts a window in. A window without is written again, after a lead-in that has some.
 */
import { distance } from 'fastest-levenshtein';
import { foldWord, hasUnspacedScript } from '#core/transcript/text.ts';
import type { WrittenWord } from '#core/transcript/text.ts';
import { range } from '../numbers.ts';
import { languageTag } from './prompt.ts';

/** Fewer words than this may well be part of a sentence. */
const SHORTEST_SENTENCE = 5;
/** Hardly anyone writes this many words without a comma. */
const LONGEST_CLAUSE = 50;
/** The share of its letters that a text may change in being written again. */
const MAX_CHANGE = 0.1;

const ENDS_CLAUSE = /\p{Terminal_Punctuation}\p{P}*$/u;
/** These mark the end of a sentence with a space. */
const UNPUNCTUATED_LANGUAGES = ['th', 'lo'];

const CHINESE_MARKS = { ',': '，', '.': '。', '?': '？', '!': '！', ':': '：', ';': '；' };
const FULL_WIDTH_MARKS: Record<string, Record<string, string>> = {
  zh: CHINESE_MARKS,
  yue: CHINESE_MARKS,
  ja: { ...CHINESE_MARKS, ',': '、' },
};

const DAY_MS = 86_400_000;

export function lacksPunctuation(words: readonly WrittenWord[], language: string): boolean {
  if (UNPUNCTUATED_LANGUAGES.includes(language)) return false;
  let run = 0;
  for (const { text } of words) {
    run = ENDS_CLAUSE.test(text) ? 0 : run + 1;
    if (run >= LONGEST_CLAUSE) return true;
  }
  return run === words.length && run >= SHORTEST_SENTENCE;
}

/**
 * Punctuated texts to try in turn. Whisper copies their style and not their sense, so some days of
 * the week will do, and those are known in every language.
 */
export function leadIns(language: string): string[] {
  const weekday = new Intl.DateTimeFormat([languageTag(language), 'en'], {
    weekday: 'long',
    timeZone: 'UTC',
  });
  const days = range(3).map((day) => weekday.format(day * DAY_MS));
  const marks = FULL_WIDTH_MARKS[language];
  const list = marks ? `${days.join(marks[','])}。` : ` ${days.join(', ')}.`;
  return [list, ' Well, let us begin.'];
}

/** Whether two texts say the same, give or take a doubtful word. */
export function saysTheSame(a: readonly WrittenWord[], b: readonly WrittenWord[]): boolean {
  const lettersOf = (words: readonly WrittenWord[]): string =>
    words.map(({ text }) => foldWord(text)).join('');
  return distance(lettersOf(a), lettersOf(b)) <= MAX_CHANGE * lettersOf(a).length;
}

/** Whisper often puts Latin commas and question marks in Chinese and Japanese. */
export function withOwnMarks<Word extends WrittenWord>(words: Word[], language: string): Word[] {
  const marks = FULL_WIDTH_MARKS[language];
  if (!marks) return words;
  const marked = words.map((word, index) => {
    // A full stop after a Latin letter or a digit may be part of it, as in "U.S." or "1.".
    const beside = word.text.endsWith('.') ? word.text : word.text + (words[index + 1]?.text ?? '');
    if (!hasUnspacedScript(beside)) return word;
    return { ...word, text: word.text.replace(/(?<!\.)[,.?!:;]$/, (mark) => marks[mark] ?? mark) };
  });
  // A full-width mark has its own space.
  return marked.map((word, index) =>
    word.spaceBefore && marked[index - 1]?.text !== words[index - 1]?.text
      ? { ...word, spaceBefore: false }
      : word,
  );
}
