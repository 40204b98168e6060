import { argMax, clamp, dot, sum } from '../../numbers.ts';
import { addScaled, spreadPick } from '../vectors.ts';
import type { Weighted } from '../vectors.ts';
import { wardClusters } from './ward.ts';

/** The first groups come from this many phrases at most. Every phrase then joins one. */
const MAX_CLUSTERED = 1200;
const MAX_GROUPS = 40;
const PHRASES_A_GROUP = 3;
const ROUNDS = 4;
/** A phrase that is a group by itself stays so, unless it fits another better than this. */
const LONE_FIT = 0.4;

/** Its vector has a length of 1, and its weight is in seconds. */
export interface Phrase extends Weighted {
  /** Those said just before or after it. */
  neighbours: Phrase[];
}

/** Phrases that are taken for one voice's. */
export interface Group {
  phrases: ReadonlySet<Phrase>;
  neighbours: ReadonlySet<Phrase>;
  seconds: number;
  /** Of the phrases' vectors, each times its weight. */
  total: Float32Array;
  /** Over all pairs of two of its phrases: their weights' products, and those times their cosines. */
  pairs: { weight: number; agreement: number };
}

export function groupOf(phrases: readonly Phrase[]): Group {
  const total = new Float32Array(phrases[0]?.vector.length ?? 0);
  for (const { vector, weight } of phrases) addScaled(total, vector, weight);
  const seconds = sum(phrases.map(({ weight }) => weight));
  const withThemselves = sum(phrases.map(({ weight }) => weight ** 2));
  return {
    phrases: new Set(phrases),
    neighbours: new Set(phrases.flatMap(({ neighbours }) => neighbours)),
    seconds,
    total,
    pairs: { weight: seconds ** 2 - withThemselves, agreement: dot(total, total) - withThemselves },
  };
}

/** Gives a phrase's cosine with a group. A member is left out, or it would always seem to fit. */
function fitTo({ phrases, total }: Group): (phrase: Phrase) => number {
  const square = dot(total, total);
  return (phrase) => {
    const own = phrases.has(phrase) ? phrase.weight : 0;
    if (own > 0 && phrases.size === 1) return LONE_FIT;
    const product = dot(phrase.vector, total);
    return (product - own) / Math.sqrt(square - 2 * own * product + own ** 2);
  };
}

/** Puts each phrase with the group that it fits best. */
function regroup(phrases: readonly Phrase[], groups: readonly Group[]): Group[] {
  const fits = groups.map(fitTo);
  const members = groups.map((): Phrase[] => []);
  for (const phrase of phrases) members[argMax(fits.map((fit) => fit(phrase)))]?.push(phrase);
  return members.filter((own) => own.length > 0).map(groupOf);
}

/**
 * Sorts phrases into more groups than there are likely to be voices, so that no group holds two.
 * There are at least `fewest`, if there are that many phrases.
 */
export function overdivide(phrases: readonly Phrase[], fewest: number): Group[] {
  const some = spreadPick(phrases, MAX_CLUSTERED);
  const count = clamp(Math.floor(some.length / PHRASES_A_GROUP), fewest, MAX_GROUPS);
  let groups = wardClusters(some, count).map(groupOf);
  for (let round = 1; round <= ROUNDS; round++) {
    const next = regroup(round < ROUNDS ? some : phrases, groups);
    if (next.length >= fewest) groups = next;
  }
  return groups;
}
