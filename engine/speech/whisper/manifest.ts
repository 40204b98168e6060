import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';

/** Raise this with any change to what a built folder holds, so that old builds aren't reused. */
export const BUILDER_VERSION = 2;

export const MANIFEST_FILE = 'manifest.json';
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
  key: z.string(),
  width: Count,
  decoderLayers: Count,
  decoderHeads: Count,
  maxTokens: Count,
  tokens: SpecialTokens,
});
export type Manifest = z.infer<typeof Manifest>;

export async function readManifest(folder: string): Promise<Manifest> {
  return Manifest.parse(JSON.parse(await readFile(join(folder, MANIFEST_FILE), 'utf8')));
}
