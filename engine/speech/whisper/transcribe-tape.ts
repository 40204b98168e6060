import type { Span } from '../signal/levels.ts';
import { findGaps, withoutEchoes } from './gaps.ts';
import { languageAmong } from './languages.ts';
import type { Model } from './model.ts';
import { listen } from './passages.ts';
import type { Passage } from './passages.ts';
import { planWindows } from '../signal/plan-windows.ts';
import type { Tape } from '../signal/tape.ts';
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
  /** The parts of the tape to write down, none longer than a window. By default, all of it. */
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

export async function transcribeTape(
  model: Model,
  tape: Tape,
  { language, windows, translate, vocabulary, onProgress, onSound }: TapeOptions,
): Promise<TapeTranscript> {
  const heard = await listen(model, tape, windows ?? planWindows(tape.cutCosts), {
    splitLanguages: language === undefined,
    onWindow(span, sound) {
      onSound(span, sound);
      onProgress((LISTENING * span.end) / tape.length);
    },
  });
  const spoken = heard.filter(soundsLikeSpeech);
  const languageOf = (passage: Passage): string =>
    language ?? languageAmong([passage, ...spoken], passage.impression);

  const passages = await writeDown(model, tape, heard, {
    languageOf,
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
    const options = { languageOf, translate, vocabulary: [], isWary: true };
    latest = await writeDown(model, tape, again, options);

    const known = passages.flatMap(({ words }) => words);
    passages.push(...latest.map((some) => ({ ...some, words: withoutEchoes(some.words, known) })));
  }
  return { passages, wordless };
}
