import { z } from 'zod';
import { HeardWord, TimeSpan } from '#core/transcript/model.ts';
import { VoiceSample } from './speakers/voices.ts';

/** What Whisper made of one chunk. Times are on the whole file's clock. */
export const ChunkResult = z.object({
  index: z.number().int().nonnegative(),
  words: z.array(HeardWord),
  /** For how many milliseconds of words each language was written. */
  languages: z.record(z.string(), z.number()),
  speech: z.array(TimeSpan),
  /** Empty unless speakers were asked for. */
  voices: z.array(VoiceSample),
});
export type ChunkResult = z.infer<typeof ChunkResult>;
