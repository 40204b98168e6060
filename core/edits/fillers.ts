import { bareWord, FUNCTION_WORDS } from '../captions/function-words.ts';
import { baseLanguage } from '../languages.ts';
import type { Transcript, Word } from '../transcript/model.ts';
import type { Range } from '../transcript/positions.ts';
import { lastOf, splitIntoRuns } from '../transcript/runs.ts';
import { endsSentence } from '../transcript/sentences.ts';
import { joinWords } from '../transcript/text.ts';
import { capitalised, isCapitalised } from './capitals.ts';
import { findMatches, matchedText } from './find.ts';
import { substitute } from './substitute.ts';

/** Only sounds that are no word of that language: "um" is one in German, and "er" in Dutch. */
const HESITATIONS = new Map([
  ['en', /^(u+h+m*|u+m+|er|e+r+m+|h+m+)$/],
  ['de', /^([äö]+h+m*|h+m+)$/],
  ['nl', /^([eu]+h+m*|h+m+)$/],
  ['fr', /^(h?e+u+h+|heu|hum|h+m+)$/],
  ['es', /^(e+h+m*|e+m+|h+m+|m{3,})$/],
  ['it', /^(e+h+m+|u+h+m+|m{3,})$/],
  ['pt', /^(ahn|hum|h+m+|u+h+m+)$/],
  ['ru', /^(э[э-]*м*|хм+)$/],
  ['ja', /^(えー+っ?と?|ええと|えっと|あのー+)$/],
  ['zh', /^(嗯+|呃+)$/],
]);

export const FILLER_LANGUAGES = [...HESITATIONS.keys()];

const OPENING_MARKS = /^[\p{Ps}\p{Pi}"¿¡]+/u;
const CLOSING_MARKS = /[,、，]?([\p{Sentence_Terminal}\p{Pe}\p{Pf}"]*)$/u;
const TRAILS_OFF = /(\.{2,}|…)$/;
const SETS_OFF = /[\p{Terminal_Punctuation}…–—)]\p{P}*$|^-+$/u;
const STARTS_APART = /^[(“"–—]|^-+$/u;
const LAST_COMMA = /[,、，]$/;

/** The positions of the words to remove, in order. */
export function findFillers(
  { words, language }: Pick<Transcript, 'words' | 'language'>,
  also: readonly string[] = [],
): number[] {
  const hesitation = HESITATIONS.get(baseLanguage(language));
  const isAcronym = (text: string): boolean => /\p{Lu}{2}/u.test(text);
  const sounds = words.flatMap(({ text }, position) =>
    hesitation?.test(bareWord(text)) && !isAcronym(text) ? position : [],
  );

  // "You know" is a filler in "It was, you know, late", and not in "Do you know the answer?".
  const hesitant = new Set(sounds);
  const isBreakBefore = (position: number): boolean => {
    const [previous, word] = [words[position - 1], words[position]];
    return !previous || !word || SETS_OFF.test(previous.text) || STARTS_APART.test(word.text);
  };
  const isAside = ({ from, to }: Range): boolean =>
    (isBreakBefore(from) || hesitant.has(from - 1)) && (isBreakBefore(to) || hesitant.has(to));

  const phrases = also
    .flatMap((text) => findMatches(words, { text, matchCase: false, wholeWords: true }))
    // "Like" is also found in "like-minded", which has to stay.
    .filter((match) => {
      const touched = joinWords(words.slice(match.from, match.to));
      return bareWord(touched) === bareWord(matchedText(words, match));
    })
    .filter(isAside)
    .flatMap(({ from, to }) => Array.from({ length: to - from }, (_, offset) => from + offset));
  return [...new Set([...sounds, ...phrases])].sort((a, b) => a - b);
}

/** What the words on either side of some fillers become, so that the sentence is still whole. */
function mendAround(
  [before, after]: [Word | undefined, Word | undefined],
  fillers: string,
  language: string,
): [string | undefined, string | undefined] {
  const opening = OPENING_MARKS.exec(fillers)?.[0] ?? '';
  const closing = TRAILS_OFF.test(fillers) ? '' : (CLOSING_MARKS.exec(fillers)?.[1] ?? '');
  const opensSentence = !before || endsSentence(before, { text: fillers });
  if (opensSentence || (opening !== '' && closing === '')) {
    const next = after && isCapitalised(fillers) ? capitalised(after.text) : after?.text;
    return [before?.text, next && closing === '' ? opening + next : next];
  }

  const bare = before.text.replace(LAST_COMMA, '');
  if (closing !== '' && opening === '') return [bare + closing, after?.text];
  // "The, um, ferry" has its comma only for the filler. "Well, um, no" has it anyway.
  const role = FUNCTION_WORDS.get(baseLanguage(language))?.get(bareWord(bare));
  const leadsOn = role !== undefined && role !== 'follower' && !isCapitalised(bare);
  return [leadsOn ? bare : before.text, after?.text];
}

/** Removes sounds of hesitation and any other phrases that stand as asides. Every other word keeps its times. */
export function removeFillers(
  transcript: Transcript,
  also: readonly string[] = [],
): { transcript: Transcript; count: number } {
  const { words, language } = transcript;
  const positions = findFillers(transcript, also);
  const stretches = splitIntoRuns(positions, (previous, position) => position > previous + 1).map(
    (run): Range => ({ from: run[0], to: lastOf(run) + 1 }),
  );

  const replacements = new Map<number, Word[]>();
  const wordAt = (position: number): Word | undefined =>
    replacements.get(position)?.[0] ?? words[position];
  const respell = (position: number, text: string | undefined): void => {
    const word = wordAt(position);
    if (word && text !== undefined && text !== word.text)
      replacements.set(position, [{ ...word, text }]);
  };

  for (const { from, to } of stretches) {
    const fillers = joinWords(words.slice(from, to));
    const [before, after] = mendAround([wordAt(from - 1), wordAt(to)], fillers, language);
    respell(from - 1, before);
    for (let position = from; position < to; position++) replacements.set(position, []);
    respell(to, after);
  }
  return { transcript: substitute(transcript, replacements), count: positions.length };
}
