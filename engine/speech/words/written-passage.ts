import type { Span } from '../signal/levels.ts';
import type { TapeWord } from './tape-word.ts';

export interface WrittenPassage {
  span: Span;
  /** Whisper's code for the language spoken. */
  language: string;
  /** None, if the model's text was not to be believed. */
  words: TapeWord[];
  soundsLikeSpeech: boolean;
  /** Whether the model came to an end by itself. */
  isFinished: boolean;
}
