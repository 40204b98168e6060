/** Functions share code, except that a large native library goes only to those that use it. */
export const BUNDLES = ['plain', 'media', 'speech'] as const;
export type Bundle = (typeof BUNDLES)[number];

const NATIVE: Record<string, Bundle> = {
  'jobs/run-heavy': 'media',
  'jobs/run-renders': 'media',
  'pipeline/prepare-audio': 'media',
  'pipeline/prepare-playback': 'media',
  'pipeline/ensure-model': 'speech',
  'pipeline/recognise-chunk': 'speech',
};

/** `entry` is a path in `lambdas/`, without its extension. */
export function bundleOf(entry: string): Bundle {
  return NATIVE[entry] ?? 'plain';
}

/** The folders that the stacks deploy. */
export interface Builds {
  bundles: Record<Bundle, string>;
  web: string;
}
