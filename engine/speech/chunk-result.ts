import { z } from 'zod';
import { HeardWord, Models, Notice, TimeSpan } from '#core/transcript/model.ts';
import { VoiceSample, WHISPER_SPACE } from './speakers/voices.ts';

/** What was made of one chunk. Times are on the whole file's clock. */
export const ChunkResult = z.object({
  version: z.literal(1).default(1),
  index: z.number().int().nonnegative(),
  words: z.array(HeardWord),
  /** For how many milliseconds of words each language was written. */
  languages: z.record(z.string(), z.number()),
  speech: z.array(TimeSpan),
  /** Empty unless speakers were asked for. */
  voices: z.array(VoiceSample),
  voiceSpace: z.string().default(WHISPER_SPACE),
  /** Those that wrote its words. */
  models: Models.default([]),
  notices: z.array(Notice).default([]),
});
export type ChunkResult = z.infer<typeof ChunkResult>;
