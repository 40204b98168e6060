/** Parakeet can't be told a language, and now and then slips into another for a sentence or two. */
import { eld } from 'eld/extrasmall';
import { lastOf, splitIntoRuns } from '#core/transcript/runs.ts';
import type { Run } from '#core/transcript/runs.ts';
import { endsSentence } from '#core/transcript/sentences.ts';
import { joinWords } from '#core/transcript/text.ts';
import { PARAKEET_LANGUAGES } from '../parakeet/languages.ts';
import { ticks } from '../signal/levels.ts';
import type { Span } from '../signal/levels.ts';
import { focusOn } from '../whisper/encode.ts';
import { probe } from '../whisper/probe.ts';
import type { TapeWord } from '../words/tape-word.ts';
import type { Guide } from './model.ts';
import { isPlausible } from './routing.ts';
import type { NamedPassage } from './routing.ts';

/** Fewer different words than this can look like any language. */
const LEAST_WORDS = 5;
/** In the detector's scores, from 0 to 1. Names and borrowed words give less of a lead. */
const CLEAR_LEAD = 0.1;
/** A change of language often comes at a pause, with no full stop. */
const LONG_PAUSE = ticks(600);

/** The one of Parakeet's languages that some words are in: `expected`, unless they plainly aren't. */
export function languageWritten(words: readonly TapeWord[], expected: string): string {
  const isKnown = Object.values(eld.info().Languages).includes(expected);
  if (!isKnown || new Set(words.map(({ text }) => text)).size < LEAST_WORDS) return expected;

  const scores = eld.detect(joinWords(words)).getScores();
  const scoreOf = (language: string): number => scores[language] ?? 0;
  const [best = expected] = PARAKEET_LANGUAGES.toSorted((a, b) => scoreOf(b) - scoreOf(a));
  return scoreOf(best) - scoreOf(expected) >= CLEAR_LEAD ? best : expected;
}

function spanOf(words: Run<TapeWord>): Span {
  return { start: words[0].start, end: lastOf(words).end };
}

/** The sentences that are written in a language which the guide doesn't hear there. */
export async function findDrift(
  guide: Guide,
  passage: NamedPassage,
  words: readonly TapeWord[],
): Promise<TapeWord[]> {
  const strangers = splitIntoRuns(
    words,
    (previous, word) => endsSentence(previous, word) || word.start - previous.end > LONG_PAUSE,
  )
    .map((sentence) => ({ sentence, language: languageWritten(sentence, passage.language) }))
    .filter(({ language }) => language !== passage.language);

  // A quotation may keep its own language, but a whole passage must be in the one that was chosen.
  if (passage.isChosen && !isPlausible(passage.language, passage.impression)) {
    return strangers.length > 0 ? [...words] : [];
  }
  const { start: offset } = passage.span;
  const impressions = await probe(
    guide,
    strangers
      .map(({ sentence }) => spanOf(sentence))
      .map(({ start, end }) => focusOn(passage, { start: start - offset, end: end - offset })),
  );
  return strangers.flatMap(({ sentence, language }, index) => {
    const impression = impressions[index];
    return impression && isPlausible(language, impression) ? [] : sentence;
  });
}
