/** Conversations that are spliced from readers, so that who speaks is known exactly. */
import { range } from '#engine/speech/numbers.ts';
import { TICK_MS, measureLevels, ticks } from '#engine/speech/signal/levels.ts';
import { bestCut, cutCosts } from '#engine/speech/signal/pauses.ts';
import { excerpt, joined, lengthMs } from '#test/support/media-sounds.ts';
import { soundOf } from '#test/support/speech-sounds.ts';
import { chance } from './chance.ts';
import type { Turn } from './score.ts';

const SHORTEST_TURN_MS = 2000;
const LONGEST_TURN_MS = 20_000;
/** A turn ends at the best pause within this long. */
const LEEWAY_MS = 2000;
const INTRODUCTION_MS = 20_000;

/** Reads on, turn by turn, and starts again when the reading runs out. */
export class Reader {
  /** The start of the reading, which is in no turn. */
  readonly introduction: Float32Array;
  private readonly costs: Float32Array;
  private placeMs: number;

  static async of(clips: string[]) {
    const sounds = [];
    for (const clip of clips) sounds.push(await soundOf(clip));
    return new Reader(joined(...sounds));
  }

  constructor(readonly sound: Float32Array) {
    this.costs = cutCosts(measureLevels(sound));
    this.placeMs = this.pauseAfter(INTRODUCTION_MS);
    this.introduction = excerpt(sound, 0, this.placeMs);
  }

  turn(leastMs: number) {
    const isOver = this.placeMs + leastMs + LEEWAY_MS > lengthMs(this.sound);
    const fromMs = isOver ? lengthMs(this.introduction) : this.placeMs;
    this.placeMs = this.pauseAfter(fromMs + leastMs);
    return excerpt(this.sound, fromMs, this.placeMs);
  }

  private pauseAfter(ms: number) {
    return TICK_MS * bestCut(this.costs, { start: ticks(ms), end: ticks(ms + LEEWAY_MS) });
  }
}

/**
 * So many of the readers take two or three turns each, of 2 to 20 s, with no pause added. Short
 * turns are the commoner. A turn's speaker is the reader's index.
 */
export function spliceReaders(readers: Reader[], size: number, seed: number) {
  const between = chance(seed);
  const shuffled = (items: number[]) =>
    items
      .map((item) => ({ item, place: between(0, 1) }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);

  const cast = shuffled(range(readers.length)).slice(0, size);
  const order: number[] = [];
  for (let round = 0; round < (size <= 3 ? 3 : 2); round++) {
    const next = shuffled(cast);
    order.push(...(next[0] === order.at(-1) ? next.reverse() : next));
  }

  const turns: Turn[] = [];
  const sounds = order.map((reader) => {
    const stretch = ((LONGEST_TURN_MS - LEEWAY_MS) / SHORTEST_TURN_MS) ** between(0, 1);
    const sound = readers[reader].turn(SHORTEST_TURN_MS * stretch);
    const startMs = turns.at(-1)?.endMs ?? 0;
    turns.push({ speaker: `${reader}`, startMs, endMs: startMs + lengthMs(sound) });
    return sound;
  });
  return { sound: joined(...sounds), turns };
}
