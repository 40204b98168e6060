import { lengthOf } from '../signal/levels.ts';
import type { Tape } from '../signal/tape.ts';
import type { TapeWord } from '../words/tape-word.ts';
import type { WrittenPassage } from '../words/written-passage.ts';
import type { Draft } from './beam.ts';
import { inOneScript } from './chinese-script.ts';
import { decode } from './decode.ts';
import { focusOf } from './focus.ts';
import type { Model } from './model.ts';
import type { Passage } from './passages.ts';
import { placeWords } from './place-words.ts';
import { taskTokens, vocabularyTokens, withLeadIn } from './prompt.ts';
import { lacksPunctuation, leadIns, saysTheSame, withOwnMarks } from './punctuation.ts';
import { isInvented, withoutInventions, withoutRereadings } from './unheard.ts';
import { isBelievable, isSurelyNotSpeech, soundsLikeSpeech } from './verdict.ts';

/** Whisper leaves fillers out, unless what it has just written has some. */
const HESITANT_LEAD_IN = ' Um, so, uh, that was, um, the, uh, first thing.';

export interface WriteOptions {
  languageOf: (passage: Passage) => string;
  /** The tag that the user chose, which says what script to write. */
  chosenTag?: string;
  translate: boolean;
  verbatim: boolean;
  vocabulary: readonly string[];
  /** Believe only a fluent text, however much the passage sounds like speech. */
  isWary: boolean;
  onProgress?: (fraction: number) => void;
}

interface Writing extends WriteOptions {
  model: Model;
  tape: Tape;
}

interface Request extends Passage {
  /** Whisper's codes for the languages that are spoken and to be written. */
  language: string;
  writtenIn: string;
}

async function readDraft(
  { model: { tokenizer }, tape, chosenTag, isWary }: Writing,
  request: Request & { prompt: number[] },
  draft: Draft,
): Promise<WrittenPassage> {
  const { span, frameSpans, language, writtenIn } = request;
  const written = { span, language, isFinished: draft.end !== undefined };
  const focused = draft.tokens.map((token) => ({
    ...token,
    ...focusOf(token.attention, frameSpans, lengthOf(span)),
  }));
  if (isInvented(focused, request)) return { ...written, words: [], soundsLikeSpeech: false };

  const tokens = withoutRereadings(withoutInventions(focused, request, tokenizer));
  const words = isBelievable(draft, request, { isWary })
    ? placeWords(tokenizer, tape, request, { ...draft, tokens })
    : [];
  return {
    ...written,
    words: withOwnMarks(await inOneScript(words, writtenIn, chosenTag), writtenIn),
    soundsLikeSpeech: soundsLikeSpeech(request),
  };
}

/** Decodes in one batch, as if the tokens `before` had just been said. */
async function writeAfter(
  writing: Writing,
  before: readonly number[],
  requests: readonly Request[],
): Promise<Map<Request, WrittenPassage>> {
  const { model, translate, onProgress = () => undefined } = writing;
  const promptFor = ({ language }: Request): number[] => [
    ...before,
    ...taskTokens(model, language, translate),
  ];
  const prompted = requests.map((request) => ({ ...request, prompt: promptFor(request) }));
  const drafts = await decode(model, prompted, onProgress);

  const written = new Map<Request, WrittenPassage>();
  for (const [index, request] of requests.entries()) {
    const draft = drafts[index] ?? { tokens: [], repeats: false };
    written.set(
      request,
      await readDraft(writing, { ...request, prompt: promptFor(request) }, draft),
    );
  }
  return written;
}

/** Replaces the passages in a language that lack punctuation, wherever a lead-in brings it. */
async function punctuate(
  writing: Writing,
  names: number[],
  written: Map<Request, WrittenPassage>,
  language: string,
): Promise<void> {
  const wordsOf = (request: Request): TapeWord[] => written.get(request)?.words ?? [];
  for (const leadIn of leadIns(language)) {
    const bare = [...written.keys()].filter(
      (request) => request.writtenIn === language && lacksPunctuation(wordsOf(request), language),
    );
    if (bare.length === 0) return;
    const before = withLeadIn(writing.model, names, leadIn);
    for (const [request, again] of await writeAfter(writing, before, bare)) {
      if (lacksPunctuation(again.words, language)) continue;
      if (saysTheSame(wordsOf(request), again.words)) written.set(request, again);
    }
  }
}

/** Writes passages down. Those that surely hold no speech are left out. */
export async function writeDown(
  model: Model,
  tape: Tape,
  passages: readonly Passage[],
  options: WriteOptions,
): Promise<WrittenPassage[]> {
  const writing = { ...options, model, tape };
  const requests = passages
    .filter((passage) => !isSurelyNotSpeech(passage))
    .map((passage): Request => {
      const language = options.languageOf(passage);
      return { ...passage, language, writtenIn: options.translate ? 'en' : language };
    });

  const names = vocabularyTokens(model, options.vocabulary);
  const wantsFillers = options.verbatim && requests.every(({ language }) => language === 'en');
  const before = wantsFillers ? withLeadIn(model, names, HESITANT_LEAD_IN) : names;
  const written = await writeAfter(writing, before, requests);
  for (const language of new Set(requests.map(({ writtenIn }) => writtenIn))) {
    await punctuate({ ...writing, onProgress: undefined }, names, written, language);
  }
  return [...written.values()];
}
