import { mean } from '../numbers.ts';
import type { Span } from '../signal/levels.ts';
import type { TapeWord } from '../words/tape-word.ts';
import { alignWords } from './align.ts';
import type { Draft } from './beam.ts';
import { decode } from './decode.ts';
import type { Model } from './model.ts';
import type { Passage } from './passages.ts';
import { taskTokens, vocabularyTokens } from './prompt.ts';
import type { Tape } from '../signal/tape.ts';
import { isBelievable, isSurelyNotSpeech, soundsLikeSpeech } from './verdict.ts';
import { spellWords } from '../words/spell-words.ts';

export interface WrittenPassage {
  span: Span;
  /** Whisper's code for the language spoken. */
  language: string;
  /** None, if Whisper's text was not to be believed. */
  words: TapeWord[];
  soundsLikeSpeech: boolean;
  /** Whether Whisper came to an end by itself. */
  isFinished: boolean;
}

export interface WriteOptions {
  languageOf: (passage: Passage) => string;
  translate: boolean;
  vocabulary: readonly string[];
  /** Believe only a fluent text, however much the passage sounds like speech. */
  isWary: boolean;
  onProgress?: (fraction: number) => void;
}

function placeWords(model: Model, tape: Tape, passage: Passage, draft: Draft): TapeWord[] {
  const { span, frameSpans } = passage;
  const { tokens, end } = draft;
  const spelled = spellWords(
    model.tokenizer,
    tokens.map(({ token }) => token),
  );
  const times = alignWords(spelled, {
    attention: [...tokens, ...(end ? [end] : [])].map(({ attention }) => attention),
    frameSpans,
    activity: tape.activity.subarray(span.start, span.end),
    levels: tape.levels.subarray(span.start, span.end),
  });
  return spelled.flatMap(({ from, to, ...word }, index) => {
    const time = times[index];
    if (!time) return [];
    const logProbs = tokens.slice(Math.floor(from), Math.ceil(to)).map(({ logProb }) => logProb);
    const confidence = Math.min(Math.round(100 * Math.exp(mean(logProbs))) / 100, 1);
    return [{ ...word, start: span.start + time.start, end: span.start + time.end, confidence }];
  });
}

/** Decodes passages in one batch. Those that surely hold no speech are left out. */
export async function writeDown(
  model: Model,
  tape: Tape,
  passages: readonly Passage[],
  { languageOf, translate, vocabulary, isWary, onProgress = () => undefined }: WriteOptions,
): Promise<WrittenPassage[]> {
  const names = vocabularyTokens(model, vocabulary);
  const requests = passages
    .filter((passage) => !isSurelyNotSpeech(passage))
    .map((passage) => {
      const language = languageOf(passage);
      const prompt = [...names, ...taskTokens(model, language, translate)];
      return { ...passage, language, prompt };
    });
  const drafts = await decode(model, requests, onProgress);

  return requests.map((request, index) => {
    const draft = drafts[index] ?? { tokens: [], repeats: false };
    const isBelieved = isBelievable(draft, request, { isWary });
    return {
      span: request.span,
      language: request.language,
      words: isBelieved ? placeWords(model, tape, request, draft) : [],
      soundsLikeSpeech: soundsLikeSpeech(request),
      isFinished: draft.end !== undefined,
    };
  });
}
