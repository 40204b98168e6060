import type { HeardWord, TimeSpan } from '#core/transcript/model.ts';
import { foldWord } from '#core/transcript/text.ts';
import type { Turn } from './turns.ts';

export interface Phrase extends TimeSpan {
  words: HeardWord[];
  turn: Turn;
}

/** Allows for loose word times, and for the delay of a loudspeaker. */
const SAME_WORD_MS = 500;
/** Two people may well say "bye" together. */
const MIN_ECHOED_WORDS = 2;

function isSameWord(a: HeardWord, b: HeardWord): boolean {
  return Math.abs(a.startMs - b.startMs) <= SAME_WORD_MS && foldWord(a.text) === foldWord(b.text);
}

function isClearer({ turn }: Phrase, { turn: other }: Phrase): boolean {
  if (turn.microphone === other.microphone) return false;
  return (turn.clarity - other.clarity || other.microphone - turn.microphone) > 0;
}

function isEcho(phrase: Phrase, neighbours: Phrase[]): boolean {
  const originals = neighbours
    .filter((other) => isClearer(other, phrase))
    .flatMap(({ words }) => words);
  const echoed = phrase.words.filter((word) => originals.some((other) => isSameWord(word, other)));
  return echoed.length >= Math.max(MIN_ECHOED_WORDS, phrase.words.length / 2);
}

/**
 * Drops phrases that a clearer microphone has at the same time. Levels alone let some bleed
 * through, such as a voice under a track's own music. The phrases are in the order of their starts.
 */
export function withoutEchoes(phrases: Phrase[]): Phrase[] {
  const neighbours = new Map(phrases.map((phrase) => [phrase, [] as Phrase[]]));
  let open: Phrase[] = [];
  for (const phrase of phrases) {
    open = open.filter(({ endMs }) => endMs + SAME_WORD_MS >= phrase.startMs);
    for (const other of open) neighbours.get(other)?.push(phrase);
    neighbours.get(phrase)?.push(...open);
    open.push(phrase);
  }
  return phrases.filter((phrase) => !isEcho(phrase, neighbours.get(phrase) ?? []));
}
