import type { ReviewSpot } from './model.ts';

export const FINDING_NAMES: Record<NonNullable<ReviewSpot['finding']>, string> = {
  unspoken: 'Not spoken',
  unscripted: 'Not in the script',
  untranslated: 'Not translated',
};
