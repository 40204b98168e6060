/** A new AWS account: indexes that lag, and ten Lambdas at once, with the lanes that fit them. */
export const AS_STRICT_AS_AWS = {
  CUEWRIGHT_INDEX_LAG_MS: '800',
  CUEWRIGHT_MAX_LAMBDAS: '10',
  CUEWRIGHT_MAX_HEAVY_JOBS: '1',
  CUEWRIGHT_MAX_IMPORTS: '1',
  CUEWRIGHT_MAX_AUTOMATIONS: '1',
  CUEWRIGHT_MAX_ERRANDS: '1',
};
