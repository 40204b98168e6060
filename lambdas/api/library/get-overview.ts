import { UNORGANISED } from '#core/records/folder.ts';
import { compareNames } from '#core/records/name-order.ts';
import { fold } from '#core/search/fold.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { summariesIn } from '#lambdas/store/listing.ts';
import { collect } from '#lambdas/store/table.ts';

/** Counts values that have the same key together, under the first of them. Most common first. */
function tally(values: string[], keyOf = (value: string) => value): [string, number][] {
  const counts = new Map<string, [string, number]>();
  for (const value of values) {
    const [first = value, count = 0] = counts.get(keyOf(value)) ?? [];
    counts.set(keyOf(value), [first, count + 1]);
  }
  return [...counts.values()].sort((a, b) => b[1] - a[1] || compareNames(a[0], b[0]));
}

export const getOverview: Handler<'getOverview'> = async ({ runtime, gate }, { id }) => {
  const { workspace } = await gate.openWorkspace(id);
  const files = await collect(summariesIn(runtime, workspace));
  const folders = files.map(({ folder }) => folder).filter((folder) => folder !== UNORGANISED);
  const tags = files.flatMap((file) => file.tags);
  return {
    total: files.length,
    unorganised: files.length - folders.length,
    folders: tally(folders).map(([folderId, count]) => ({ id: folderId, count })),
    tags: tally(tags, fold).map(([tag, count]) => ({ tag, count })),
  };
};
