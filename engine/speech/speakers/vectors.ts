import { at, dot, sum } from '../numbers.ts';

export interface Weighted {
  vector: Float32Array;
  weight: number;
}

export function addScaled(target: Float32Array, added: Float32Array, scale: number): void {
  for (let i = 0; i < target.length; i++) target[i] = at(target, i) + scale * at(added, i);
}

export function difference(a: Float32Array, b: Float32Array): Float32Array {
  const result = a.slice();
  addScaled(result, b, -1);
  return result;
}

export function magnitudeOf(vector: Float32Array): number {
  return Math.sqrt(dot(vector, vector));
}

/** At a length of 1, unless it has none. */
export function directionOf(vector: Float32Array): Float32Array {
  const direction = new Float32Array(vector.length);
  addScaled(direction, vector, 1 / (magnitudeOf(vector) || 1));
  return direction;
}

/** The weighted mean, with the weight of them all. */
export function centreOf(points: readonly Weighted[]): Weighted {
  const weight = sum(points.map((point) => point.weight));
  const vector = new Float32Array(points[0]?.vector.length ?? 0);
  for (const point of points) addScaled(vector, point.vector, point.weight / weight);
  return { vector, weight };
}

/** The direction in which centred points spread the most, by power iteration. */
export function principalAxis(points: readonly Weighted[]): Float32Array {
  const ROUNDS = 12;
  const reach = ({ vector, weight }: Weighted): number => weight * dot(vector, vector);
  let axis = points.reduce((a, b) => (reach(b) > reach(a) ? b : a)).vector;
  for (let round = 0; round < ROUNDS; round++) {
    const length = magnitudeOf(axis) || 1;
    const next = new Float32Array(axis.length);
    for (const { vector, weight } of points) {
      addScaled(next, vector, (weight * dot(vector, axis)) / length);
    }
    axis = next;
  }
  return axis;
}

/** Cholesky's L, with L Lᵀ the given matrix. Both are given as the rows of their lower halves. */
export function cholesky(matrix: readonly Float32Array[]): Float32Array[] {
  const factor: Float32Array[] = [];
  for (const row of matrix) {
    const solved = solveLower(factor, row);
    const diagonal = Math.sqrt(at(row, factor.length) - dot(solved, solved));
    factor.push(Float32Array.of(...solved, diagonal));
  }
  return factor;
}

/** The x for which L x is `target`. */
export function solveLower(factor: readonly Float32Array[], target: Float32Array): Float32Array {
  const solved = new Float32Array(factor.length);
  for (const [index, row] of factor.entries()) {
    solved[index] = (at(target, index) - dot(row, solved)) / at(row, index);
  }
  return solved;
}

/** The x for which Lᵀ x is `target`. */
export function solveUpper(factor: readonly Float32Array[], target: Float32Array): Float32Array {
  const solved = target.slice();
  for (const [index, row] of [...factor.entries()].reverse()) {
    solved[index] = at(solved, index) / at(row, index);
    addScaled(solved.subarray(0, index), row, -at(solved, index));
  }
  return solved;
}

/** At most `count` items, evenly spread. */
export function spreadPick<Item>(items: readonly Item[], count: number): Item[] {
  const share = Math.min(count / items.length, 1);
  return items.filter((_, index) => Math.floor(index * share) > Math.floor((index - 1) * share));
}
