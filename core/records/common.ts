import { z } from 'zod';

/** Ids become parts of storage keys, so they hold nothing that means something in a key. */
export const Id = z.string().regex(/^[\w-]{1,64}$/, 'This is not an id');

export const Timestamp = z.iso.datetime();

export const Count = z.number().int().nonnegative();

/** An amount that may have decimals. DynamoDB's client refuses any that is larger. */
export const Amount = z.number().nonnegative().max(Number.MAX_SAFE_INTEGER);
