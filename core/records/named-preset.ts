import { z } from 'zod';
import { CaptionPreset } from '../transcript/model.ts';

export const MAX_PRESETS = 30;

const BUILT_IN_LABELS = /^(?:default|broadcast|vertical video|custom|netflix|bbc|short video)$/i;
const between = (least: number, most: number): z.ZodNumber => z.number().min(least).max(most);

/** A workspace's own limits, such as a client's. */
export const NamedPreset = CaptionPreset.extend({
  name: z.literal('custom').default('custom'),
  label: z
    .string()
    .trim()
    .min(1, 'A preset needs a name')
    .max(80)
    .refine((label) => !BUILT_IN_LABELS.test(label), 'One of our own presets has this name'),
  maxLineLength: between(4, 200).int(),
  maxLines: between(1, 6).int(),
  maxCharactersPerSecond: between(1, 100),
  minDurationMs: between(0, 5000).int(),
  maxDurationMs: between(500, 60_000).int(),
  minGapMs: between(0, 2000).int(),
}).refine(
  ({ minDurationMs, maxDurationMs }) => minDurationMs <= maxDurationMs,
  'The shortest time must not be over the longest',
);
export type NamedPreset = z.infer<typeof NamedPreset>;
