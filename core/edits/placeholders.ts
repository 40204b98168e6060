// A cue is never empty, so a new one holds a placeholder until it is typed over.
import type { Transcript, Word } from '../transcript/model.ts';
import { substitute } from './substitute.ts';

/** No typed or imported word has a confidence, which tells this from an ellipsis that is meant. */
export const PLACEHOLDER = { text: '…', confidence: 0 };

export function isPlaceholder({ text, confidence }: Word): boolean {
  return text === PLACEHOLDER.text && confidence === PLACEHOLDER.confidence;
}

export function withoutPlaceholders(transcript: Transcript): Transcript {
  const positions = transcript.words.flatMap((word, at) => (isPlaceholder(word) ? at : []));
  return substitute(transcript, new Map(positions.map((position) => [position, []])));
}

/** A placeholder that is typed beside, and not over, is an ellipsis like any other. */
export function asMeant(transcript: Transcript, position: number): Transcript {
  const placeholder = transcript.words[position];
  if (!placeholder || !isPlaceholder(placeholder)) return transcript;
  const { confidence, ...word } = placeholder;
  return { ...transcript, words: transcript.words.with(position, word) };
}
