import { argMax, at, squaredDistance } from '../../numbers.ts';
import type { Weighted } from '../vectors.ts';

interface Cluster<Point> {
  index: number;
  points: Point[];
  weight: number;
  /** By the other's index, how much scatter it would add to join each other cluster. */
  costs: Float32Array;
  cheapest?: Cluster<Point>;
}

function singletons<Point extends Weighted>(points: readonly Point[]): Cluster<Point>[] {
  const rows = points.map((point) => ({ point, costs: new Float32Array(points.length) }));
  for (const [row, { point: a, costs }] of rows.entries()) {
    costs[row] = Infinity;
    for (const [column, { point: b, costs: mirrored }] of rows.slice(0, row).entries()) {
      const cost = squaredDistance(a.vector, b.vector) / (1 / a.weight + 1 / b.weight);
      costs[column] = cost;
      mirrored[row] = cost;
    }
  }
  return rows.map(({ point, costs }, index) => ({
    index,
    points: [point],
    weight: point.weight,
    costs,
  }));
}

/** Puts `b` into `a`, and finds the new costs from the old, by Lance and Williams's formula. */
function absorb<Point>(a: Cluster<Point>, b: Cluster<Point>, others: Cluster<Point>[]): void {
  const between = at(a.costs, b.index);
  for (const other of others) {
    const apart = ({ index, weight }: Cluster<Point>): number =>
      (weight + other.weight) * at(other.costs, index);
    const cost =
      (apart(a) + apart(b) - other.weight * between) / (a.weight + b.weight + other.weight);
    a.costs[other.index] = cost;
    other.costs[a.index] = cost;
    if (other.cheapest === a || other.cheapest === b) other.cheapest = undefined;
  }
  a.points.push(...b.points);
  a.weight += b.weight;
  a.cheapest = undefined;
}

/**
 * Ward's clustering: joins whichever two clusters add the least scatter, until `count` are left.
 * It takes time and memory by the square of the points.
 */
export function wardClusters<Point extends Weighted>(
  points: readonly Point[],
  count: number,
): Point[][] {
  let clusters = singletons(points);
  const costOfCheapest = (cluster: Cluster<Point>): number => {
    cluster.cheapest ??= clusters[argMax(clusters.map(({ index }) => -at(cluster.costs, index)))];
    return at(cluster.costs, cluster.cheapest?.index ?? cluster.index);
  };
  while (clusters.length > count) {
    const kept = clusters[argMax(clusters.map((cluster) => -costOfCheapest(cluster)))];
    const absorbed = kept?.cheapest;
    if (!absorbed) break;
    clusters = clusters.filter((cluster) => cluster !== absorbed);
    absorb(
      kept,
      absorbed,
      clusters.filter((cluster) => cluster !== kept),
    );
  }
  return clusters.map((cluster) => cluster.points);
}
