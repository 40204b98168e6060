import { fillGaps } from '../gaps/fill-gaps.ts';
import type { TapeTranscript } from '../gaps/fill-gaps.ts';
import type { Span } from '../signal/levels.ts';
import { planWindows } from '../signal/plan-windows.ts';
import type { Tape } from '../signal/tape.ts';
import { languageAmong } from './languages.ts';
import type { Model } from './model.ts';
import { listen } from './passages.ts';
import type { Passage } from './passages.ts';
import { soundsLikeSpeech } from './verdict.ts';
import { writeDown } from './write-down.ts';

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
  verbatim: boolean;
  vocabulary: readonly string[];
  onProgress: (fraction: number) => void;
  /** Called once for each window, with its `sound` from the lower encoder. */
  onSound: (span: Span, sound: Float32Array[]) => void;
}

export async function transcribeTape(
  model: Model,
  tape: Tape,
  {
    language,
    chosenTag,
    windows,
    translate,
    verbatim,
    vocabulary,
    onProgress,
    onSound,
  }: TapeOptions,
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

  const writing = { languageOf, chosenTag, translate };
  const passages = await writeDown(model, tape, heard, {
    ...writing,
    vocabulary,
    verbatim,
    isWary: false,
    onProgress: (done) => onProgress(LISTENING + WRITING * done),
  });
  return fillGaps(tape, passages, {
    retries: RETRIES,
    translate,
    async hearAgain(gaps) {
      const again = await listen(model, tape, gaps, { splitLanguages: false });
      // No prompt this time, since a prompt is one of the things that make Whisper skip.
      const unprompted = { vocabulary: [], verbatim: false };
      return writeDown(model, tape, again, { ...writing, ...unprompted, isWary: true });
    },
  });
}
