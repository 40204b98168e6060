import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readManifest } from '../models/manifest.ts';
import { Manifest, VOCABULARY_FILE } from './manifest.ts';
import { openSessions } from './sessions.ts';
import type { Sessions } from './sessions.ts';
import { Tokenizer } from './tokenizer.ts';

/** A built model, loaded and ready to run. */
export interface Model extends Sessions {
  manifest: Manifest;
  tokenizer: Tokenizer;
}

export async function loadModel(folder: string): Promise<Model> {
  const manifest = await readManifest(folder, Manifest);
  const vocabulary = JSON.parse(await readFile(join(folder, VOCABULARY_FILE), 'utf8')) as string[];
  return { manifest, tokenizer: new Tokenizer(vocabulary), ...(await openSessions(folder)) };
}
