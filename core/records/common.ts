import { z } from 'zod';

/** Ids become parts of storage keys, so they hold nothing that means something in a key. */
export const Id = z.string().regex(/^[\w-]{1,64}$/, 'This is not an id');

export const Timestamp = z.iso.datetime();

export const Count = z.number().int().nonnegative();

/** DynamoDB refuses a number that is very near to zero without being it. */
export const Decimal = z
  .number()
  .nonnegative()
  .overwrite((value) => (value > 0 && value < 1e-9 ? 0 : value));

/** An amount that may have decimals. DynamoDB's client refuses any that is larger. */
export const Amount = Decimal.max(Number.MAX_SAFE_INTEGER);
