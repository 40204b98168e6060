import type { HeardWord, Speaker } from '../transcript/model.ts';

export type SpokenWord = Pick<HeardWord, 'text' | 'startMs' | 'spaceBefore' | 'speaker'>;
export type Spelling = Omit<SpokenWord, 'startMs' | 'speaker'>;

/** A transcript's words in columns. Most words recur, so each spelling is read and folded once. */
export interface Speech {
  spellings: Spelling[];
  /** For each word, the index of its spelling. */
  spellingAt: Uint32Array<ArrayBuffer>;
  startMs: Uint32Array<ArrayBuffer>;
  /** The index of each word at which a speaker takes over, with their name. */
  turns?: { at: number; name?: string }[];
}

export function speechOf(words: readonly SpokenWord[], speakers: readonly Speaker[] = []): Speech {
  const spellings: Spelling[] = [];
  const known = new Map<string, number>();
  const spellingAt = Uint32Array.from(words, ({ text, spaceBefore }) => {
    const key = `${spaceBefore} ${text}`;
    const index = known.get(key) ?? spellings.push({ text, spaceBefore }) - 1;
    known.set(key, index);
    return index;
  });
  const names = new Map<string | undefined, string>(speakers.map(({ id, name }) => [id, name]));
  const turns: Speech['turns'] = [];
  words.forEach(({ speaker }, at) => {
    if (speaker !== words[at - 1]?.speaker) turns.push({ at, name: names.get(speaker) });
  });
  return {
    spellings,
    spellingAt,
    startMs: Uint32Array.from(words, ({ startMs }) => startMs),
    turns,
  };
}

export function spellingsBetween(speech: Speech, from: number, to: number): Spelling[] {
  return [...speech.spellingAt.subarray(from, to)].flatMap((at) => speech.spellings[at] ?? []);
}
