import type { QueryClient, QueryKey } from '@tanstack/react-query';

/** On AWS, lists come from indexes, which usually catch up with a write well within this. */
const INDEX_LAG_MS = 1500;

const secondReads = new Map<string, number>();

/** Reads what a write has outdated: now, and once more in case the first answer predated the write. */
export function readAgain(queries: QueryClient, queryKey: QueryKey): Promise<void> {
  const name = JSON.stringify(queryKey);
  const read = (): Promise<void> => queries.invalidateQueries({ queryKey });
  window.clearTimeout(secondReads.get(name));
  secondReads.set(
    name,
    window.setTimeout(() => void read(), INDEX_LAG_MS),
  );
  return read();
}
