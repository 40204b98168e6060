/** How many items open and close two lists alike. The two counts never cover the same item. */
export interface SharedEnds {
  head: number;
  tail: number;
}

/**
 * An edit leaves the items around it the very same objects, so this finds where it fell without
 * looking inside any. It runs over every word at each keystroke.
 */
export function sharedEnds<Item>(before: readonly Item[], after: readonly Item[]): SharedEnds {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (
    head + tail < shorter &&
    before[before.length - 1 - tail] === after[after.length - 1 - tail]
  )
    tail++;
  return { head, tail };
}
