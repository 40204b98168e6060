/** Counts the voices, by joining groups of phrases for as long as any two sound like one person. */
import { MAX_SPEAKERS } from '#core/records/transcription.ts';
import { dot, sum } from '../../numbers.ts';
import { groupOf } from './groups.ts';
import type { Group } from './groups.ts';

/** Two parts of one voice are nearly always more alike than this, and two voices less. */
const ONE_VOICE = 0.82;
/** Added for two groups that never speak near each other: a voice drifts, as does its window's mark. */
const APART = 0.15;
/** Added for a small group, in seconds. The longer the recording, the more odd moments it has. */
const ODD_MOMENT = 0.375;
/** A voice has at least this much speech. */
const LEAST_SECONDS = 1.5;
/** A group's coherence starts from the recording's, which counts for pairs of this much weight. */
const USUAL_WEIGHT = 6;
const LEAST_COHERENCE = 0.05;

interface Pair {
  smaller: Group;
  larger: Group;
  likeness: number;
  isOneVoice: boolean;
}

/** The share of one group's speech that has the other's beside it. */
function mingling(group: Group, other: Group): number {
  const beside = [...group.phrases].filter((phrase) => other.neighbours.has(phrase));
  return sum(beside.map(({ weight }) => weight)) / group.seconds;
}

/**
 * How alike two groups' phrases are, over how alike each one's own are. That takes out what the
 * words and the noise add, so one voice gives about 1 whether it spoke for seconds or for hours.
 */
function pairsOf(groups: readonly Group[]): Pair[] {
  const allSeconds = sum(groups.map(({ seconds }) => seconds));
  const usual =
    sum(groups.map(({ pairs }) => pairs.agreement)) /
    (sum(groups.map(({ pairs }) => pairs.weight)) || 1);
  const coherenceOf = ({ pairs }: Group): number =>
    Math.max(
      (pairs.agreement + USUAL_WEIGHT * usual) / (pairs.weight + USUAL_WEIGHT),
      LEAST_COHERENCE,
    );

  const bySize = groups.toSorted((a, b) => a.seconds - b.seconds);
  return bySize.flatMap((smaller, index) =>
    bySize.slice(index + 1).map((larger) => {
      const across = dot(smaller.total, larger.total) / (smaller.seconds * larger.seconds);
      const likeness =
        across / Math.sqrt(coherenceOf(smaller) * coherenceOf(larger)) +
        APART * (1 - mingling(smaller, larger));
      const doubt = (ODD_MOMENT * Math.log(allSeconds / smaller.seconds)) / smaller.seconds;
      const isOneVoice = smaller.seconds < LEAST_SECONDS || likeness + doubt >= ONE_VOICE;
      return { smaller, larger, likeness, isOneVoice };
    }),
  );
}

/** The two groups to join next, if any are to be. */
function nextPair(groups: readonly Group[], count: 'auto' | number): Pair | undefined {
  if (count !== 'auto' && groups.length <= count) return undefined;
  const pairs = pairsOf(groups).sort((a, b) => b.likeness - a.likeness);
  const mustJoin = count !== 'auto' || groups.length > MAX_SPEAKERS;
  return pairs.find(({ isOneVoice }) => isOneVoice) ?? (mustJoin ? pairs[0] : undefined);
}

/** A group for each voice. */
export function joinGroups(groups: readonly Group[], count: 'auto' | number): readonly Group[] {
  const pair = nextPair(groups, count);
  if (!pair) return groups;
  const { smaller, larger } = pair;
  const others = groups.filter((group) => group !== smaller && group !== larger);
  return joinGroups([...others, groupOf([...smaller.phrases, ...larger.phrases])], count);
}
