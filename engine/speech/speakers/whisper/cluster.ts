import { MAX_SPEAKERS } from '#core/records/transcription.ts';
import { argMax, dot, squaredDistance, sum } from '../../numbers.ts';
import { centreOf, difference, principalAxis } from '../vectors.ts';
import type { Weighted } from '../vectors.ts';

/** A phrase as a point of the voice space. Its weight is its length in seconds. */
type Cluster = Weighted[];

const ROUNDS = 6;
/** Two voices are at least this far apart, squared. One voice's moods are closer. */
const LEAST_SEPARATION = 0.4;
/** They are also this many times further apart than chance would put two parts of one voice. */
const LEAST_EVIDENCE = 2;
const LEAST_PHRASES = 2;
/** So few phrases may be a single sentence said in another tone, and need more. */
const LEAST_EVIDENCE_FROM_FEWEST = 4;

function scatterOf(cluster: Cluster): number {
  const centre = centreOf(cluster).vector;
  return sum(cluster.map(({ vector, weight }) => weight * squaredDistance(vector, centre)));
}

/** k-means. */
function settle(clusters: Cluster[]): Cluster[] {
  let settled = clusters.filter((cluster) => cluster.length > 0);
  for (let round = 0; round < ROUNDS; round++) {
    const centres = settled.map((cluster) => centreOf(cluster).vector);
    const next = centres.map((): Cluster => []);
    for (const point of settled.flat()) {
      next[argMax(centres.map((centre) => -squaredDistance(point.vector, centre)))]?.push(point);
    }
    const isStill = next.every((cluster, index) => cluster.length === settled[index]?.length);
    settled = next.filter((cluster) => cluster.length > 0);
    if (isStill) break;
  }
  return settled;
}

function bisect(cluster: Cluster): Cluster[] {
  const centre = centreOf(cluster).vector;
  const axis = principalAxis(
    cluster.map(({ vector, weight }) => ({ vector: difference(vector, centre), weight })),
  );
  const isAbove = ({ vector }: Weighted): boolean => dot(vector, axis) > dot(centre, axis);
  return settle([cluster.filter(isAbove), cluster.filter((point) => !isAbove(point))]);
}

/** Whether two clusters are further apart than one voice ever is from itself. */
function areTwoVoices(a: Cluster, b: Cluster): boolean {
  const phrases = Math.min(a.length, b.length);
  if (phrases < LEAST_PHRASES) return false;
  const [first, second] = [centreOf(a), centreOf(b)];
  const noise = (scatterOf(a) + scatterOf(b)) / (a.length + b.length - 2);
  const byChance = noise / first.weight + noise / second.weight;
  const separation = squaredDistance(first.vector, second.vector) - byChance;
  const leastEvidence = phrases === LEAST_PHRASES ? LEAST_EVIDENCE_FROM_FEWEST : LEAST_EVIDENCE;
  return separation >= LEAST_SEPARATION && separation >= leastEvidence * byChance;
}

function areDistinct(clusters: Cluster[]): boolean {
  return clusters.every((a, index) => clusters.slice(0, index).every((b) => areTwoVoices(a, b)));
}

/** Each way to have one cluster more, the tightest first. */
function divisions(clusters: Cluster[]): Cluster[][] {
  return clusters
    .map((cluster) => {
      const halves = bisect(cluster);
      const gain = scatterOf(cluster) - sum(halves.map(scatterOf));
      return { gain, divided: [...clusters.filter((other) => other !== cluster), ...halves] };
    })
    .sort((a, b) => b.gain - a.gain)
    .map(({ divided }) => divided);
}

/** The centre of each voice among the phrases. One is split off at a time. */
export function findVoices(phrases: Weighted[], count: 'auto' | number): Float32Array[] {
  let clusters = [phrases];
  while (clusters.length < (count === 'auto' ? MAX_SPEAKERS : count)) {
    const size = clusters.length;
    const larger = divisions(clusters)
      .map(settle)
      .filter((divided) => divided.length > size);
    const next = larger.find(areDistinct) ?? (count === 'auto' ? undefined : larger[0]);
    if (!next) break;
    clusters = next;
  }
  return clusters.map((cluster) => centreOf(cluster).vector);
}
