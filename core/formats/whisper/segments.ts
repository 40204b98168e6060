// A transcript in the shape that OpenAI's `whisper` command and its audio API both give.
import { zlibSync } from 'fflate';
import type { HeardWord, Word } from '../../transcript/model.ts';
import { lastOf, type Run, splitIntoRuns } from '../../transcript/runs.ts';
import { endsSentence } from '../../transcript/sentences.ts';
import { joinWords, needsSpaceBefore, type WrittenWord } from '../../transcript/text.ts';

const PAUSE_MS = 2000;
/** Whisper hears this much at a time, so programs expect no longer segment. */
const LONGEST_MS = 30_000;
/** Keeps a logarithm finite, as JSON needs it. */
const LEAST_CONFIDENCE = 1e-4;

export interface WhisperSegment {
  id: number;
  seek: number;
  start: number;
  end: number;
  text: string;
  tokens: number[];
  temperature: number;
  avg_logprob: number;
  compression_ratio: number;
  no_speech_prob: number;
}

/** A segment is a sentence, or as much of one as one speaker says without a long pause. */
export function segmentsOf<W extends HeardWord>(words: readonly W[]): Run<W>[] {
  return splitIntoRuns(
    words,
    (previous, word, [first]) =>
      word.speaker !== previous.speaker ||
      endsSentence(previous, word) ||
      word.startMs - previous.endMs >= PAUSE_MS ||
      word.endMs - first.startMs > LONGEST_MS,
  );
}

/** Whisper starts a piece of text with the space that comes before it. */
export function withLeadingSpace(words: Run<WrittenWord>, previous?: WrittenWord): string {
  const isSpaced = needsSpaceBefore(previous ?? words[0], words[0]);
  return (isSpaced ? ' ' : '') + joinWords(words);
}

export function secondsOf(words: Run<HeardWord>): { start: number; end: number } {
  return { start: words[0].startMs / 1000, end: lastOf(words).endMs / 1000 };
}

export function logProbability({ confidence = 1 }: HeardWord): number {
  return Math.log(Math.max(LEAST_CONFIDENCE, confidence));
}

/** The fields that describe Whisper's own decoder are there for programs that require them. */
export function describeSegment(words: Run<Word>, id: number, all: Run<Word>[]): WhisperSegment {
  const text = withLeadingSpace(words, all[id - 1]?.at(-1));
  const bytes = new TextEncoder().encode(text);
  return {
    id,
    seek: 0,
    ...secondsOf(words),
    text,
    tokens: [],
    temperature: 0,
    avg_logprob: words.reduce((sum, word) => sum + logProbability(word), 0) / words.length,
    compression_ratio: bytes.length / zlibSync(bytes).length,
    no_speech_prob: 0,
  };
}
