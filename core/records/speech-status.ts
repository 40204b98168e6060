import { z } from 'zod';

export const SpeechEngine = z.enum(['whisper', 'amazon']);
export type SpeechEngine = z.infer<typeof SpeechEngine>;

export const ModelStatus = z.object({
  name: z.string(),
  state: z.enum(['downloading', 'building', 'ready', 'failed']),
  done_bytes: z.number().nonnegative(),
  total_bytes: z.number().nonnegative(),
  message: z
    .string()
    .nullable()
    .describe('Why it failed and what to do, or why another model is standing in.'),
});
export type ModelStatus = z.infer<typeof ModelStatus>;

export const SpeechStatus = z.object({
  engine: SpeechEngine,
  model: ModelStatus.nullable().describe(
    'Null for Amazon, and until the model is first asked for.',
  ),
});
export type SpeechStatus = z.infer<typeof SpeechStatus>;
