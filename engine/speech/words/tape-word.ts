import type { WrittenWord } from '#core/transcript/text.ts';
import type { Span } from '../signal/levels.ts';

/** A word, and where it is on the tape. */
export interface TapeWord extends WrittenWord, Span {
  confidence: number;
}
