import { z } from 'zod';

/** A JSON list of each text token's bytes, one character a byte, in order of id. */
export const VOCABULARY_FILE = 'vocabulary.json';

const TokenId = z.number().int().nonnegative();
const Count = z.number().int().positive();

export const SpecialTokens = z.object({
  /** Also the number of text tokens: all that follow it are special. */
  end: TokenId,
  start: TokenId,
  previous: TokenId,
  noSpeech: TokenId,
  noTimestamps: TokenId,
  /** Absent from a model that knows only English. */
  multilingual: z
    .object({ languages: z.record(z.string(), TokenId), transcribe: TokenId, translate: TokenId })
    .optional(),
});
export type SpecialTokens = z.infer<typeof SpecialTokens>;

/** What the recogniser needs to know about a built model. */
export const Manifest = z.object({
  width: Count,
  decoderLayers: Count,
  decoderHeads: Count,
  maxTokens: Count,
  tokens: SpecialTokens,
});
export type Manifest = z.infer<typeof Manifest>;
