import type { Span } from '../signal/levels.ts';
import { findGaps, misplacedBeside, withoutEchoes } from './gaps.ts';
import { languageAmong } from './languages.ts';
import type { Model } from './model.ts';
import { listen } from './passages.ts';
import type { Passage } from './passages.ts';
import { planWindows } from '../signal/plan-windows.ts';
import type { Tape } from '../signal/tape.ts';
import type { TapeWord } from '../words/tape-word.ts';
import { soundsLikeSpeech } from './verdict.ts';
import { writeDown } from './write-down.ts';
import type { WrittenPassage } from './write-down.ts';

/** A gap's own gaps are heard again too, this many times in all. */
const RETRIES = 3;
/** The shares of the time that encoding and decoding take. The rest is left for gaps. */
const LISTENING = 0.68;
const WRITING = 0.3;

export interface TapeOptions {
  /** Whisper's code. Without it, each passage is written in the language spoken. */
  language?: string;
  /** The tag that the user chose, such as `zh-TW`, which says what script to write. */
  chosenTag?: string;
  /** The parts of the tape to write, each in one language and within a window. By default, all. */
  windows?: readonly Span[];
  translate: boolean;
  vocabulary: readonly string[];
  onProgress: (fraction: number) => void;
  /** Called once for each window, with its `sound` from the lower encoder. */
  onSound: (span: Span, sound: Float32Array[]) => void;
}

export interface TapeTranscript {
  /** In no order: one that fills a gap lies inside another. */
  passages: WrittenPassage[];
  /** What sounded like speech to the last, and still has no words. */
  wordless: Span[];
}

/** Adds what was found in gaps, so that no word stands twice. */
function withFound(
  passages: readonly WrittenPassage[],
  found: readonly WrittenPassage[],
): WrittenPassage[] {
  const written = passages.flatMap(({ words }) => words);
  const misplaced = new Set(found.flatMap((gap) => misplacedBeside(gap, written)));
  const isInPlace = (word: TapeWord): boolean => !misplaced.has(word);
  const known = written.filter(isInPlace);
  return [
    ...passages.map((some) => ({ ...some, words: some.words.filter(isInPlace) })),
    ...found.map((some) => ({ ...some, words: withoutEchoes(some.words, known) })),
  ];
}

export async function transcribeTape(
  model: Model,
  tape: Tape,
  { language, chosenTag, windows, translate, vocabulary, onProgress, onSound }: TapeOptions,
): Promise<TapeTranscript> {
  const heard = await listen(model, tape, windows ?? planWindows(tape.cutCosts), {
    splitLanguages: language === undefined && windows === undefined,
    onWindow(span, sound) {
      onSound(span, sound);
      onProgress((LISTENING * span.end) / tape.length);
    },
  });
  const spoken = heard.filter(soundsLikeSpeech);
  const languageOf = (passage: Passage): string =>
    language ?? languageAmong([passage, ...spoken], passage.impression);

  let passages = await writeDown(model, tape, heard, {
    languageOf,
    chosenTag,
    translate,
    vocabulary,
    isWary: false,
    onProgress: (done) => onProgress(LISTENING + WRITING * done),
  });

  const wordless: Span[] = [];
  let latest = [...passages];
  for (let retry = 0; latest.length > 0; retry++) {
    const gaps: Span[] = [];
    for (const passage of latest) {
      const own = findGaps(tape, passage, translate && passage.language !== 'en');
      if (own.length > 0 && retry < RETRIES) gaps.push(...own);
      else if (passage.soundsLikeSpeech)
        wordless.push(...(passage.words.length > 0 ? own : [passage.span]));
    }
    const again = await listen(model, tape, gaps, { splitLanguages: false });
    // No vocabulary this time, since a prompt is one of the things that make Whisper skip.
    const options = { languageOf, chosenTag, translate, vocabulary: [], isWary: true };
    latest = await writeDown(model, tape, again, options);

    passages = withFound(passages, latest);
  }
  return { passages, wordless };
}
