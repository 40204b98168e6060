/** Decides, from the guide's impression and Parakeet's own confidence, who writes a passage. */
import { foldWord } from '#core/transcript/text.ts';
import { sum } from '../numbers.ts';
import { PARAKEET_LANGUAGES, isParakeets } from '../parakeet/languages.ts';
import type { Draft } from '../parakeet/write-down.ts';
import { lengthOf, ticks } from '../signal/levels.ts';
import type { Passage } from '../whisper/passages.ts';
import type { Impression } from '../whisper/probe.ts';
import { soundsLikeSpeech } from '../whisper/verdict.ts';

/** The guide is a small model, and an accent can leave the right language with no more than this. */
const PLAUSIBLE = 0.02;
const CERTAIN = 0.7;
/** The guide can't name the language of less speech than this. */
export const TOO_SHORT_TO_TELL = ticks(3000);

/** Parakeet's confidence is above the first in its own languages, and below the second in others. */
const AT_HOME = 0.87;
const AT_A_LOSS = 0.72;
/** It finds a word or two in music and noise, but never this many different ones. */
const MANY_WORDS = 8;

/** A passage, and the language that was chosen for it or seems to be spoken. */
export interface NamedPassage extends Passage {
  language: string;
  isChosen: boolean;
}

export function isPlausible(language: string, impression: Impression): boolean {
  return (impression.languages.get(language) ?? 0) >= PLAUSIBLE;
}

function foreignShare({ languages }: Impression): number {
  return 1 - sum(PARAKEET_LANGUAGES.map((language) => languages.get(language) ?? 0));
}

/** Those of Parakeet's languages that a passage may be in, the likeliest first. */
export function parakeetLanguagesOf({ language, isChosen, impression }: NamedPassage): string[] {
  const likelihood = (some: string): number =>
    some === language ? 1 : (impression.languages.get(some) ?? 0);
  const [likeliest = 'en', ...others] = PARAKEET_LANGUAGES.toSorted(
    (a, b) => likelihood(b) - likelihood(a),
  );
  return [likeliest, ...others.filter((some) => !isChosen && isPlausible(some, impression))];
}

/** Asking Whisper may mean a large download, which no tune or noise should set off. */
function soundsLikeForeignSpeech(passage: Passage): boolean {
  const { impression } = passage;
  const certainty = foreignShare(impression);
  const isSpeech = soundsLikeSpeech({ ...passage, impression: { ...impression, certainty } });
  return certainty >= PLAUSIBLE && (isSpeech || impression.certainty >= CERTAIN);
}

/** Whether Parakeet need not even try. */
export function isSurelyWhispers(passage: NamedPassage): boolean {
  if (isParakeets(passage.language)) return false;
  if (passage.isChosen) return true;
  return (
    foreignShare(passage.impression) > 1 - PLAUSIBLE &&
    lengthOf(passage.span) >= TOO_SHORT_TO_TELL &&
    soundsLikeForeignSpeech(passage)
  );
}

/** Whether Whisper should write a passage that Parakeet has tried. */
export function isBeyondParakeet(passage: NamedPassage, { confidence }: Draft): boolean {
  if (!soundsLikeForeignSpeech(passage)) return false;
  if (!isParakeets(passage.language)) return confidence < AT_HOME;
  return confidence < AT_A_LOSS && foreignShare(passage.impression) >= CERTAIN;
}

/** The less a passage sounds like speech, the more Parakeet's text for it must convince. */
export function isBelievable(passage: Passage, { words, confidence }: Draft): boolean {
  if (soundsLikeSpeech(passage)) return true;
  const variety = new Set(words.map(({ text }) => foldWord(text))).size;
  if (variety >= MANY_WORDS) return confidence >= AT_A_LOSS;
  return confidence >= AT_HOME && (variety > 2 || passage.impression.certainty >= CERTAIN);
}
