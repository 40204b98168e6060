// The terms of a three-way merge.
import { isSame } from '../edits-between.ts';

export type Side = 'mine' | 'theirs';
export type Version = Side | 'base';
export type Versions<Value> = Record<Version, Value>;

/** Something that both sides changed, each in its own way, with what each made of it. */
export interface Clash extends Record<Side, string> {
  /** Stays the same while other parts of the transcript change. */
  key: string;
  /** Such as "Text" or "Speaker's name". */
  subject: string;
  atMs?: number;
}

/** Says whose change stands. */
export type Settle = (clash: Clash) => Side;

export function opposite(side: Side): Side {
  return side === 'mine' ? 'theirs' : 'mine';
}

export function eachVersion<Value>(valueOf: (version: Version) => Value): Versions<Value> {
  return { base: valueOf('base'), mine: valueOf('mine'), theirs: valueOf('theirs') };
}

/** The side whose value holds all that was changed. There is none if they clash. */
export function leadingSide<Value>({ base, mine, theirs }: Versions<Value>): Side | undefined {
  if (isSame(mine, base) || isSame(mine, theirs)) return 'theirs';
  return isSame(theirs, base) ? 'mine' : undefined;
}

/** Merges a value that can only be taken whole. */
export function mergeValue<Value>(
  values: Versions<Value>,
  settle: Settle,
  { key, subject, show }: Pick<Clash, 'key' | 'subject'> & { show: (value: Value) => string },
): Value {
  const side =
    leadingSide(values) ??
    settle({ key, subject, mine: show(values.mine), theirs: show(values.theirs) });
  return values[side];
}
