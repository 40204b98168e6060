// What the stacks and the handlers have to agree on about tables and the bucket.

/**
 * Sparse indexes with generic keys: `gsi1` is keyed by `gsi1pk` and `gsi1sk`, and so on. Besides
 * keys, an index holds only an item's `summary`. `lambdas/store/` says what each one is used for.
 */
export const USERS_INDEXES = ['gsi1', 'gsi2', 'gsi3'] as const;
export const SITE_INDEXES = ['gsi1', 'gsi2'] as const;
export type IndexName = (typeof USERS_INDEXES)[number];

/** In seconds since 1970. DynamoDB removes the item some days after that. */
export const EXPIRY_ATTRIBUTE = 'expires_at';

/** Objects that matter only for a while, such as exports. The bucket expires what is left here. */
export const WORK_PREFIX = 'work/';

export const MODELS_PREFIX = 'models/';

/** In each user's prefix: the packs that search by speech reads. */
export const SEARCH_FOLDER = 'search';
