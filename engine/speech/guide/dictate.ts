/** Has Parakeet write passages down, and goes back over what it missed. */
import { fillGaps } from '../gaps/fill-gaps.ts';
import type { TapeTranscript } from '../gaps/fill-gaps.ts';
import type { Parakeet } from '../parakeet/model.ts';
import { writeDown } from '../parakeet/write-down.ts';
import type { Draft, WriteOptions } from '../parakeet/write-down.ts';
import type { Span } from '../signal/levels.ts';
import type { Tape } from '../signal/tape.ts';
import { listen } from '../whisper/passages.ts';
import type { Passage } from '../whisper/passages.ts';
import { isSurelyNotSpeech, soundsLikeSpeech } from '../whisper/verdict.ts';
import type { WrittenPassage } from '../words/written-passage.ts';
import { findDrift, languageWritten } from './drift.ts';
import type { Guide } from './model.ts';
import {
  isBelievable,
  isBeyondParakeet,
  isPlausible,
  isSurelyWhispers,
  parakeetLanguagesOf,
} from './routing.ts';
import type { NamedPassage } from './routing.ts';

const RETRIES = 2;

export interface Dictating extends WriteOptions {
  guide: Guide;
  /** Called only if there is something for it to write. */
  openParakeet: () => Promise<Parakeet>;
  tape: Tape;
  nameLanguage: (passage: Passage) => NamedPassage;
  /** If not, Parakeet does what it can with everything. */
  hasWhisper: boolean;
}

export interface Dictated extends TapeTranscript {
  forWhisper: Span[];
}

/** What to keep of a draft. There is nothing if the passage is one for Whisper. */
async function review(
  { guide, hasWhisper }: Dictating,
  passage: NamedPassage,
  draft: Draft,
  isFirstHearing: boolean,
): Promise<WrittenPassage | undefined> {
  if (hasWhisper && isBeyondParakeet(passage, draft)) return undefined;

  const words = isBelievable(passage, draft) ? draft.words : [];
  const [expected = 'en'] = parakeetLanguagesOf(passage);
  const written = languageWritten(words, expected);
  const language =
    !passage.isChosen && isPlausible(written, passage.impression) ? written : expected;

  // Drift that is left out makes a gap, and so is heard again with less around it to mislead.
  const drift = await findDrift(guide, { ...passage, language }, words);
  if (drift.length > 0 && !isFirstHearing && hasWhisper) return undefined;
  return {
    span: passage.span,
    language,
    words: isFirstHearing ? words.filter((word) => !drift.includes(word)) : words,
    soundsLikeSpeech: soundsLikeSpeech(passage) || drift.length > 0,
    isFinished: true,
  };
}

async function writeOnce(
  dictating: Dictating,
  heard: readonly Passage[],
  isFirstHearing: boolean,
): Promise<Omit<Dictated, 'wordless'>> {
  const { tape, hasWhisper } = dictating;
  const named = heard.map(dictating.nameLanguage);
  const own = named.filter((passage) => !(hasWhisper && isSurelyWhispers(passage)));
  const dictations = own.map((passage) => ({
    span: passage.span,
    languages: parakeetLanguagesOf(passage),
  }));
  const drafts =
    own.length > 0
      ? await writeDown(await dictating.openParakeet(), tape, dictations, dictating)
      : [];

  const passages: WrittenPassage[] = [];
  const forWhisper: Span[] = [];
  for (const passage of named) {
    const draft = drafts[own.indexOf(passage)];
    const written = draft && (await review(dictating, passage, draft, isFirstHearing));
    if (written) passages.push(written);
    else if (!isSurelyNotSpeech(passage)) forWhisper.push(passage.span);
  }
  return { passages, forWhisper };
}

export async function dictate(heard: readonly Passage[], dictating: Dictating): Promise<Dictated> {
  const { guide, tape } = dictating;
  const { passages, forWhisper } = await writeOnce(dictating, heard, true);
  const transcript = await fillGaps(tape, passages, {
    retries: RETRIES,
    translate: false,
    async hearAgain(gaps) {
      const again = await listen(guide, tape, gaps, { splitLanguages: false });
      const speech = again.filter((passage) => !isSurelyNotSpeech(passage));
      const found = await writeOnce(dictating, speech, false);
      forWhisper.push(...found.forWhisper);
      return found.passages;
    },
  });
  return { ...transcript, forWhisper };
}
