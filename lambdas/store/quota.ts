// One item for each user and day holds which attempts were charged to it, and which refunded.
import { z } from 'zod';
import type { Runtime } from '../runtime/runtime.ts';
import { adjustItem, getItem, type Place, queryItems } from './table.ts';

/** Even an unlimited day has to fit one item: 400 KB holds this many charges and their refunds. */
const MAX_CHARGES_A_DAY = 6000;

const Attempts = z.set(z.string()).default(() => new Set<string>());
const Day = z.object({ used: z.number().default(0), charged: Attempts, refunded: Attempts });

export interface Charge {
  userId: string;
  day: string;
  transcriptionId: string;
  attempt: number;
}

export type UsersDay = Pick<Charge, 'userId' | 'day'>;

const PREFIX = 'day#';
/** In gsi2: the days that have had a charge, and that the daily reset has yet to close. */
const OPEN_DAYS = 'open-days';

const IS_CHARGED = 'contains(charged, :attempt)';
const IS_REFUNDED = 'contains(refunded, :attempt)';
const HAS_ROOM = '(attribute_not_exists(used) OR used < :limit)';
const FITS_THE_ITEM = '(attribute_not_exists(charged) OR size(charged) < :most)';

function dayPlace(userId: string, day: string): Place {
  return { table: 'USERS_TABLE', pk: userId, sk: PREFIX + day };
}

function nameOf({ transcriptionId, attempt }: Charge): string {
  return `${transcriptionId}#${attempt}`;
}

function valuesFor(charge: Charge): Record<string, unknown> {
  return { ':attempt': nameOf(charge), ':attempts': new Set([nameOf(charge)]) };
}

export async function usedOnDay(runtime: Runtime, userId: string, day: string): Promise<number> {
  return (await getItem(runtime, dayPlace(userId, day), Day))?.used ?? 0;
}

/** Charges an attempt, once. Gives false if the day is full or the attempt has been refunded. */
export async function chargeDay(
  runtime: Runtime,
  charge: Charge,
  limit: number | null,
): Promise<boolean> {
  const place = dayPlace(charge.userId, charge.day);
  const chargedNow =
    limit !== 0 &&
    (await adjustItem(
      runtime,
      place,
      {
        UpdateExpression: 'ADD charged :attempts, used :one',
        ConditionExpression: `NOT ${IS_CHARGED} AND NOT ${IS_REFUNDED} AND ${HAS_ROOM} AND ${FITS_THE_ITEM}`,
        ExpressionAttributeValues: {
          ...valuesFor(charge),
          ':one': 1,
          ':limit': limit ?? MAX_CHARGES_A_DAY,
          ':most': MAX_CHARGES_A_DAY,
        },
      },
      { gsi2pk: OPEN_DAYS, gsi2sk: charge.day },
    ));
  if (chargedNow) return true;

  const day = await getItem(runtime, place, Day);
  return day !== undefined && day.charged.has(nameOf(charge)) && !day.refunded.has(nameOf(charge));
}

/** Refunds an attempt, once. Gives false if it has no charge, and turns away one that comes later. */
export async function refundDay(runtime: Runtime, charge: Charge): Promise<boolean> {
  const place = dayPlace(charge.userId, charge.day);
  const neverCharged = await adjustItem(runtime, place, {
    UpdateExpression: 'ADD refunded :attempts',
    ConditionExpression: `NOT ${IS_CHARGED}`,
    ExpressionAttributeValues: valuesFor(charge),
  });
  if (neverCharged) return false;

  await adjustItem(runtime, place, {
    UpdateExpression: 'ADD refunded :attempts, used :minusOne',
    ConditionExpression: `NOT ${IS_REFUNDED}`,
    ExpressionAttributeValues: { ...valuesFor(charge), ':minusOne': -1 },
  });
  return true;
}

/** The count of each day from `firstDay` on that has had a charge. */
export async function usedSince(
  runtime: Runtime,
  userId: string,
  firstDay: string,
): Promise<Map<string, number>> {
  const Row = Day.pick({ used: true }).extend({ sk: z.string() });
  const sk = { from: PREFIX + firstDay, upTo: `${PREFIX}~` };
  const used = new Map<string, number>();
  for await (const item of queryItems(runtime, {
    table: 'USERS_TABLE',
    pk: userId,
    sk,
    only: 'sk, used',
  })) {
    const row = Row.parse(item);
    used.set(row.sk.slice(PREFIX.length), row.used);
  }
  return used;
}

export async function* openDaysBefore(runtime: Runtime, today: string): AsyncGenerator<UsersDay> {
  const Row = z.object({ pk: z.string(), gsi2sk: z.string() });
  for await (const item of queryItems(runtime, {
    table: 'USERS_TABLE',
    index: 'gsi2',
    pk: OPEN_DAYS,
  })) {
    const { pk: userId, gsi2sk: day } = Row.parse(item);
    if (day >= today) return;
    yield { userId, day };
  }
}

export async function closeDay(runtime: Runtime, { userId, day }: UsersDay): Promise<void> {
  await adjustItem(runtime, dayPlace(userId, day), {
    UpdateExpression: 'REMOVE gsi2pk, gsi2sk',
    ConditionExpression: 'attribute_exists(pk)',
  });
}
