const collator = new Intl.Collator('en', { numeric: true });

/** The order of names that people gave: `take 9` comes before `take 10`. */
export function compareNames(a: string, b: string): number {
  return collator.compare(a, b);
}
