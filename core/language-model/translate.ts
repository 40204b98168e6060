// Translates sentences with a language model, which may skip, merge, repeat or invent. So each
// answer is checked, and one that fails is asked for again by itself.
import { languageName } from '../languages.ts';
import { splitIntoRuns } from '../transcript/runs.ts';
import { foldWord } from '../transcript/text.ts';
import { answerTokens, estimateTokens } from './budget.ts';
import type { LanguageModel } from './model.ts';
import { toTranslate } from './prompts.ts';

export interface TranslationTask {
  from: string;
  to: string;
  /** Names and terms that are to stay as they are. */
  vocabulary: readonly string[];
}

/** A translation may take several times the tokens of its source, and has to fit the answer. */
const GROWTH = 3;
const MOST_IN_A_CALL = 40;
const CONTEXT = { before: 2, after: 1, mostTokens: 60 };
const NUMBERED = /^[\s*]*\[?(\d{1,3})[\].):]\**\s*(.*)$/;

/** One this short may read the same in both languages, or have any length. */
const SHORT_LETTERS = 16;
const LENGTH_RATIO = { least: 0.35, most: 2.8 };
/** These say about this much more in a character than an alphabet does. */
const DENSE = { letters: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu, worth: 2.5 };
/** Scripts that a language tag names as one, and Unicode doesn't. */
const MIXED_SCRIPTS = new Map([
  ['Hans', ['Han']],
  ['Hant', ['Han']],
  ['Jpan', ['Han', 'Hiragana', 'Katakana']],
  ['Kore', ['Hangul']],
]);

function sizeOf(text: string): number {
  return (
    foldWord(text.replace(DENSE.letters, '')).length +
    DENSE.worth * (text.match(DENSE.letters)?.length ?? 0)
  );
}

function lettersOf(language: string): RegExp {
  const { script = 'Latn' } = new Intl.Locale(language).maximize();
  const scripts = MIXED_SCRIPTS.get(script) ?? [script];
  return new RegExp(`[${scripts.map((name) => String.raw`\p{sc=${name}}`).join('')}]`, 'u');
}

/** Whether it could be a translation: about as long, in the right script, and not the source again. */
export function isPlausible(source: string, translation: string, language: string): boolean {
  const [before, after] = [sizeOf(source), sizeOf(translation)];
  if (after === 0 || after > LENGTH_RATIO.most * before + SHORT_LETTERS) return false;
  if (before <= SHORT_LETTERS) return true;
  return (
    after >= LENGTH_RATIO.least * before &&
    !foldWord(translation).includes(foldWord(source)) &&
    lettersOf(language).test(translation)
  );
}

/** By number, from 1. A number that comes twice has no answer. */
function linesIn(answer: string, isCut: boolean): Map<number, string> {
  const lines = new Map<number, string>();
  for (const line of answer.split('\n').slice(0, isCut ? -1 : undefined)) {
    const [, number, text = ''] = NUMBERED.exec(line) ?? [];
    if (number !== undefined)
      lines.set(Number(number), lines.has(Number(number)) ? '' : text.trim());
  }
  return lines;
}

/** A translation for each sentence, or nothing for one that the model twice failed at. */
export async function translateSentences(
  model: LanguageModel,
  sentences: readonly string[],
  { from, to, vocabulary }: TranslationTask,
): Promise<(string | undefined)[]> {
  const translations = sentences.map((text) => (/\p{L}/u.test(text) ? undefined : text));
  const around = (start: number, end: number): string[] =>
    sentences
      .slice(Math.max(0, start), end)
      .filter((text) => estimateTokens(text) <= CONTEXT.mostTokens);

  async function ask(indices: readonly number[], isRetry: boolean): Promise<void> {
    const [first = 0, last = 0] = [indices[0], indices.at(-1)];
    const lines = indices.map((index) => sentences[index] ?? '');
    const text = toTranslate({
      from: languageName(from),
      to: languageName(to),
      lines,
      before: around(first - CONTEXT.before, first),
      after: around(last + 1, last + 1 + CONTEXT.after),
      terms: vocabulary.filter((term) =>
        lines.some((line) => line.toLowerCase().includes(term.toLowerCase())),
      ),
      isRetry,
    });
    const activity = `${Math.floor((100 * first) / sentences.length)}% translated`;
    const answer = await model.complete([{ role: 'user', text }], activity);

    const numbered = linesIn(answer.text, answer.isCut);
    const isBare =
      lines.length === 1 && numbered.size === 0 && !answer.isCut && !answer.text.includes('\n');
    // With a line added, the others may have slipped to the wrong numbers.
    const hasSlipped =
      !answer.isCut && [...numbered.keys()].some((number) => number > lines.length);
    for (const [place, index] of indices.entries()) {
      const line = isBare ? answer.text : (numbered.get(place + 1) ?? '');
      if (!hasSlipped && isPlausible(lines[place] ?? '', line, to)) translations[index] = line;
    }
  }

  const room = answerTokens(model.contextTokens) / GROWTH;
  const tokensOf = (indices: number[]): number =>
    indices.reduce((sum, index) => sum + estimateTokens(sentences[index] ?? '') + 3, 0);
  const batches = splitIntoRuns(
    [...sentences.keys()].filter((index) => translations[index] === undefined),
    (_, index, batch) => batch.length >= MOST_IN_A_CALL || tokensOf([...batch, index]) > room,
  );
  for (const batch of batches) {
    await ask(batch, false);
    for (const index of batch) if (translations[index] === undefined) await ask([index], true);
  }
  return translations;
}
