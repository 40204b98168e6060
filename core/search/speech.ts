import type { HeardWord } from '../transcript/model.ts';

export type SpokenWord = Pick<HeardWord, 'text' | 'startMs' | 'spaceBefore'>;
export type Spelling = Omit<SpokenWord, 'startMs'>;

/** A transcript's words in columns. Most words recur, so each spelling is read and folded once. */
export interface Speech {
  spellings: Spelling[];
  /** For each word, the index of its spelling. */
  spellingAt: Uint32Array<ArrayBuffer>;
  startMs: Uint32Array<ArrayBuffer>;
}

export function speechOf(words: readonly SpokenWord[]): Speech {
  const spellings: Spelling[] = [];
  const known = new Map<string, number>();
  const spellingAt = Uint32Array.from(words, ({ text, spaceBefore }) => {
    const key = `${spaceBefore} ${text}`;
    const index = known.get(key) ?? spellings.push({ text, spaceBefore }) - 1;
    known.set(key, index);
    return index;
  });
  return { spellings, spellingAt, startMs: Uint32Array.from(words, ({ startMs }) => startMs) };
}

export function spellingsBetween(speech: Speech, from: number, to: number): Spelling[] {
  return [...speech.spellingAt.subarray(from, to)].flatMap((at) => speech.spellings[at] ?? []);
}
