import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';
import { ApiError } from '#core/api/errors.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { getItem, IF_ABSENT, type Place, putItem } from './table.ts';

export interface Versioned {
  /** 0 until the item is first stored. */
  version: number;
}

export interface VersionedItem<Item extends Versioned> {
  place: Place;
  schema: z.ZodType<Item>;
  /** Stands in for the item until it is first stored. */
  initial?: Item;
  /** The index keys and summary that are stored along with it. */
  indexed?: (item: Item) => object;
}

/** Gives the next state, or undefined to leave the item alone. It may be called several times. */
export type Change<Item> = (current: Item) => Item | undefined | Promise<Item | undefined>;

const MAX_TRIES = 40;

/** Stores the item if nobody else has since its version was read. */
export async function replaceItem<Item extends Versioned>(
  runtime: Runtime,
  { place, schema, indexed }: VersionedItem<Item>,
  item: Item,
): Promise<Item | undefined> {
  const ifUnchanged = {
    ConditionExpression: 'version = :version',
    ExpressionAttributeValues: { ':version': item.version },
  };
  const next = { ...item, version: item.version + 1 };
  // An item that can't be read back would turn one failed request into a lasting failure.
  schema.parse(next);
  const attributes = { ...next, ...indexed?.(next) };
  const condition = item.version === 0 ? IF_ABSENT : ifUnchanged;
  return (await putItem(runtime, place, attributes, condition)) ? next : undefined;
}

/**
 * Reads, changes and writes an item, starting over if someone else wrote it in between. Whatever
 * `change` checks therefore still holds when its result is stored. Gives the item as it then is.
 */
export async function changeItem<Item extends Versioned>(
  runtime: Runtime,
  target: VersionedItem<Item> & { initial: Item },
  change: Change<Item>,
): Promise<Item>;
export async function changeItem<Item extends Versioned>(
  runtime: Runtime,
  target: VersionedItem<Item>,
  change: Change<Item>,
): Promise<Item | undefined>;
export async function changeItem<Item extends Versioned>(
  runtime: Runtime,
  target: VersionedItem<Item>,
  change: Change<Item>,
): Promise<Item | undefined> {
  for (let tries = 1; tries <= MAX_TRIES; tries++) {
    const current = (await getItem(runtime, target.place, target.schema)) ?? target.initial;
    if (!current) return undefined;
    const next = await change(current);
    if (!next) return current;

    const stored = await replaceItem(runtime, target, { ...next, version: current.version });
    if (stored) return stored;
    await sleep(Math.random() * Math.min(500, 10 * 2 ** tries));
  }
  throw new ApiError('BUSY', 'Too many changes at once. Try again.');
}
