// Lines up two long texts that mostly agree. Phrases that each has once are pinned first, and
// what lies between them is compared in full.
import type { Range } from '../transcript/positions.ts';
import { indicesInOrder } from '../transcript/rising.ts';

/** Up to this many pairs are compared in full. */
const MOST_PAIRS = 250_000;
const PHRASE_UNITS = 3;
/** A match that follows another is worth more, or a stray "the" could be taken from far away. */
const SCORE = { match: 2, following: 1 };

type Pair = [written: number, heard: number];

/** For each written unit, the index of the heard one that it is, or -1. The indices rise. */
export function matchUnits(written: readonly string[], heard: readonly string[]): Int32Array {
  const matches = new Int32Array(written.length).fill(-1);
  const pending: [Range, Range][] = [
    [
      { from: 0, to: written.length },
      { from: 0, to: heard.length },
    ],
  ];

  for (let next = pending.pop(); next; next = pending.pop()) {
    const [a, b] = next;
    const [some, others] = [written.slice(a.from, a.to), heard.slice(b.from, b.to)];
    const isSmall = some.length * others.length <= MOST_PAIRS;
    const pairs = isSmall ? bestPairs(some, others) : pins(some, others);
    for (const [i, j] of pairs) if (some[i] === others[j]) matches[a.from + i] = b.from + j;
    if (isSmall) continue;

    const fences: Pair[] = [[-1, -1], ...pairs, [some.length, others.length]];
    for (const [index, [i, j]] of fences.slice(1).entries()) {
      const [lastI = -1, lastJ = -1] = fences[index] ?? [];
      if (i === lastI + 1 || j === lastJ + 1) continue;
      pending.push([
        { from: a.from + lastI + 1, to: a.from + i },
        { from: b.from + lastJ + 1, to: b.from + j },
      ]);
    }
  }
  return matches;
}

/** Where each phrase starts, or -1 for one that comes twice. */
function phrasesIn(units: readonly string[]): Map<string, number> {
  const places = new Map<string, number>();
  for (let at = 0; at + PHRASE_UNITS <= units.length; at++) {
    const phrase = units.slice(at, at + PHRASE_UNITS).join(' ');
    places.set(phrase, places.has(phrase) ? -1 : at);
  }
  return places;
}

/** Texts that only repeat themselves have no such phrase, and are cut in the middle. */
function pins(written: readonly string[], heard: readonly string[]): Pair[] {
  const heardAt = phrasesIn(heard);
  const shared = [...phrasesIn(written)]
    .map(([phrase, at]): Pair => [at, heardAt.get(phrase) ?? -1])
    .filter(([at, other]) => at >= 0 && other >= 0);
  const inOrder = indicesInOrder(shared.map(([, other]) => other));
  const pinned = shared.filter((_, index) => inOrder.has(index));
  return pinned.length > 0 ? pinned : [[written.length >> 1, heard.length >> 1]];
}

function bestPairs(written: readonly string[], heard: readonly string[]): Pair[] {
  const width = heard.length + 1;
  /** The best score for the first i and j units, and the best of those that end in a match. */
  const best = new Int32Array((written.length + 1) * width);
  const endingInMatch = new Int32Array(best.length);
  const following = (cell: number): number =>
    endingInMatch[cell] ? endingInMatch[cell] + SCORE.following : 0;

  for (let i = 1; i <= written.length; i++) {
    for (let j = 1; j <= heard.length; j++) {
      const cell = i * width + j;
      const diagonal = cell - width - 1;
      if (written[i - 1] === heard[j - 1]) {
        endingInMatch[cell] = SCORE.match + Math.max(best[diagonal] ?? 0, following(diagonal));
      }
      best[cell] = Math.max(endingInMatch[cell] ?? 0, best[cell - 1] ?? 0, best[cell - width] ?? 0);
    }
  }

  const pairs: Pair[] = [];
  let isInRun = false;
  for (let cell = best.length - 1; (best[cell] ?? 0) > 0;) {
    if (isInRun || best[cell] === endingInMatch[cell]) {
      pairs.push([Math.floor(cell / width) - 1, (cell % width) - 1]);
      cell -= width + 1;
      isInRun = following(cell) > (best[cell] ?? 0);
    } else {
      cell -= best[cell] === best[cell - 1] ? 1 : width;
    }
  }
  return pairs.reverse();
}
