import { mean, sum } from '../numbers.ts';
import { ticks } from '../signal/levels.ts';
import type { Span } from '../signal/levels.ts';
import type { Tape } from '../signal/tape.ts';
import { spellWords } from '../words/spell-words.ts';
import type { TapeWord } from '../words/tape-word.ts';
import { decode } from './decode.ts';
import type { DecodeRequest } from './decode.ts';
import { encodeLower, encodeUpper } from './encode.ts';
import { FRAME_TICKS } from './manifest.ts';
import type { Parakeet } from './model.ts';
import type { Names } from './names.ts';
import type { WrittenToken } from './search.ts';

/** Any word that is said has this much sound from its start onwards. */
const LEAST_SOUND = ticks(100);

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

/** Parakeet may fill a window's last pause with a guess at what follows, such as "and". */
function withoutLastGuess(
  { manifest }: Parakeet,
  sound: Float32Array,
  tokens: readonly WrittenToken[],
): readonly WrittenToken[] {
  const pieces = tokens.map(({ token }) => manifest.pieces[token] ?? '');
  const closes = (piece = ''): boolean => /\p{P}$/u.test(piece);
  const from = pieces.findLastIndex(
    (piece, index) => piece.startsWith(' ') || closes(pieces[index - 1]),
  );
  const first = tokens[from];
  if (!first || closes(pieces.at(-1))) return tokens;
  const isSaid = sum(sound.subarray(first.frame * FRAME_TICKS)) >= LEAST_SOUND;
  return isSaid ? tokens : tokens.slice(0, from);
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
    requests.push({ audio: await encodeUpper(model, lower), languages, names });
    onHeard(span, lower.voice);
  }
  const texts = await decode(model, requests);
  return dictations.map(({ span }, index) => {
    const sound = tape.activity.subarray(span.start, span.end);
    return draftOf(model, span, withoutLastGuess(model, sound, texts[index] ?? []));
  });
}
