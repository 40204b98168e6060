import { countWhile } from './runs.ts';

/** The longest rising subsequence, so that one wild value can't drag the rest along. None is negative. */
export function indicesInOrder(values: readonly number[]): Set<number> {
  interface Link {
    index: number;
    value: number;
    before: Link | undefined;
  }
  /** For each length, the chain of that length that ends earliest. */
  const chains: Link[] = [];
  for (const [index, value] of values.entries()) {
    if (!Number.isFinite(value) || value < 0) continue;
    const length = countWhile(chains, (link) => link.value < value);
    if (chains[length]?.value !== value)
      chains[length] = { index, value, before: chains[length - 1] };
  }

  const indices = new Set<number>();
  for (let link = chains.at(-1); link; link = link.before) indices.add(link.index);
  return indices;
}
