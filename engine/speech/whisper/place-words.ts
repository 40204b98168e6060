import { mean } from '../numbers.ts';
import type { Tape } from '../signal/tape.ts';
import { spellWords } from '../words/spell-words.ts';
import type { TapeWord } from '../words/tape-word.ts';
import { alignWords } from './align.ts';
import type { Draft } from './beam.ts';
import type { Passage } from './passages.ts';
import type { Tokenizer } from './tokenizer.ts';

/** A draft's words, each with its confidence and its place on the tape. */
export function placeWords(
  tokenizer: Tokenizer,
  tape: Tape,
  { span, frameSpans }: Passage,
  { tokens, end }: Draft,
): TapeWord[] {
  const spelled = spellWords(
    tokenizer,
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
