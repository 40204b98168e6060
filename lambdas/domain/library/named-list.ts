import { ApiError } from '#core/api/errors.ts';

/** One of a workspace's lists with an item added, or in its namesake's place, in order of name. */
export function withNamed<Item>(
  list: readonly Item[],
  item: Item,
  nameOf: (item: Item) => string,
  limit: { most: number; noun: string },
): Item[] {
  const others = list.filter((each) => nameOf(each).toLowerCase() !== nameOf(item).toLowerCase());
  if (others.length >= limit.most) {
    throw new ApiError('TOO_MANY', `A workspace has at most ${limit.most} ${limit.noun}.`);
  }
  return [...others, item].sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
}
