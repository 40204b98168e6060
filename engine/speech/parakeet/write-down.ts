import { mean } from '../numbers.ts';
import type { Span } from '../signal/levels.ts';
import type { Tape } from '../signal/tape.ts';
import { spellWords } from '../words/spell-words.ts';
import type { TapeWord } from '../words/tape-word.ts';
import type { WrittenToken } from './beam.ts';
import { decode } from './decode.ts';
import type { DecodeRequest } from './decode.ts';
import { encodeLower, encodeUpper } from './encode.ts';
import { FRAME_TICKS } from './manifest.ts';
import type { Parakeet } from './model.ts';
import type { Names } from './names.ts';
import { Preferences } from './preferences.ts';

export interface Dictation {
  /** Of 30 s at most. */
  span: Span;
  /** Those that it may be in. */
  languages: readonly string[];
}

export interface Draft {
  words: TapeWord[];
  /** The mean probability of its tokens, or 0 if it has none. */
  confidence: number;
}

export interface WriteOptions {
  names: Names;
  /** Called as each span is encoded, with the lower encoder's `voice` frames. */
  onHeard: (span: Span, voice: Float32Array[]) => void;
}

function draftOf({ manifest }: Parakeet, span: Span, tokens: readonly WrittenToken[]): Draft {
  const tokenizer = { bytesOf: (token: number) => Buffer.from(manifest.pieces[token] ?? '') };
  const spelled = spellWords(
    tokenizer,
    tokens.map(({ token }) => token),
  );
  const tickOf = (frame: number): number => Math.min(span.start + frame * FRAME_TICKS, span.end);
  const words = spelled.map(({ from, to, ...word }): TapeWord => {
    const own = tokens.slice(Math.floor(from), Math.max(Math.ceil(to), Math.floor(from) + 1));
    const end = tickOf(Math.max(...own.map(({ frame, frames }) => frame + Math.max(frames, 1))));
    const start = Math.min(tickOf(own[0]?.frame ?? 0), end - 1);
    const confidence = Math.exp(mean(own.map(({ logProb }) => logProb)));
    return { ...word, start, end, confidence: Math.round(100 * confidence) / 100 };
  });
  return { words, confidence: mean(tokens.map(({ logProb }) => Math.exp(logProb))) };
}

/** Encodes the spans one by one, and decodes them in one batch. */
export async function writeDown(
  model: Parakeet,
  tape: Tape,
  dictations: readonly Dictation[],
  { names, onHeard }: WriteOptions,
): Promise<Draft[]> {
  const requests: DecodeRequest[] = [];
  for (const { span, languages } of dictations) {
    const lower = await encodeLower(model, tape.samplesOf(span));
    requests.push({
      audio: await encodeUpper(model, lower),
      preferences: new Preferences(model.manifest.pieces, languages, names),
    });
    onHeard(span, lower.voice);
  }
  const texts = await decode(model, requests);
  return dictations.map(({ span }, index) => draftOf(model, span, texts[index] ?? []));
}
