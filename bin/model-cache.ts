import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** An empty variable counts as unset. */
function setting(name: string): string | undefined {
  const value = process.env[name];
  return value === '' ? undefined : value;
}

export function userCache(name: string): string {
  return join(setting('XDG_CACHE_HOME') ?? join(homedir(), '.cache'), 'cuewright', name);
}

/** Where speech models are kept. Every checkout and data folder of a user shares it. */
export function defaultModelCache(): string {
  return resolve(setting('CUEWRIGHT_MODEL_CACHE') ?? userCache('models'));
}

/** The mirror of huggingface.co that the user chose, if any. */
export function hubEndpoint(): string | undefined {
  return setting('HF_ENDPOINT');
}
