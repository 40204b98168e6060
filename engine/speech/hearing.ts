/** What passes between the recogniser and the two ways in which it has a tape written down. */
import type { Notice } from '#core/transcript/model.ts';
import type { ModelName, ProvidedModel } from './models/ensure-model.ts';
import type { HeardWindow } from './parakeet/heard-window.ts';
import type { TapeVoice } from './parakeet/sample-voices.ts';
import type { Span } from './signal/levels.ts';
import type { TapeWord } from './words/tape-word.ts';

export interface HearingOptions {
  /** A tag such as `de` or `pt-BR`. Without it, each passage is written in the language spoken. */
  language?: string;
  /** Write English, whatever is spoken. */
  translate: boolean;
  /** Keep "uh" and "um". */
  verbatim: boolean;
  /** Names and terms to spell as given, the most important first. */
  vocabulary: readonly string[];
  /** Sample the voices, so that `finishRecognition` can tell speakers apart. */
  speakers: boolean;
  /** Gives a model, downloading it if need be, or throws ModelUnavailable. */
  provide: (model: ModelName) => Promise<ProvidedModel>;
  /** Called with the share that is done, from 0 to 1. */
  onProgress: (fraction: number) => void;
}

export interface HeardTapeWord extends TapeWord {
  /** The tag of the language that it is written in. */
  language: string;
}

export interface Hearing {
  /** In order. */
  words: HeardTapeWord[];
  /** What sounded like speech to the last, and still has no words. */
  wordless: Span[];
  /** The titles of the models that listened, whether or not they wrote. */
  models: string[];
  notices: Notice[];
  /** What was learnt of the voices on the way: by Whisper alone, or by Parakeet. */
  whisperVoices?: TapeVoice[];
  parakeetWindows?: HeardWindow[];
}
