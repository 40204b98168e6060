import { resolve } from 'node:path';
import { AUDIO_API_ON_ONE_MACHINE } from '#core/audio-api/limits.ts';
import type { Settings } from '#core/deployment/settings.ts';
import type { RuntimeOptions } from '#local/options.ts';
import type { Strictness } from '#local/strictness.ts';
import { defaultModelCache, hubEndpoint } from '../../model-cache.ts';

export interface ServeOptions extends Strictness {
  port: number;
  host: string;
  dataDir: string;
  model?: string;
  publicUrl?: string;
  private?: boolean;
  passwordCost?: number;
  buildOnly?: boolean;
}

const PREFIX = 'CUEWRIGHT_';

/** `CUEWRIGHT_MAX_RUNNING_JOBS=2` sets `MAX_RUNNING_JOBS` for every function that has it. */
function chosenSettings(): Record<string, string> {
  return Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value]) =>
      name.startsWith(PREFIX) && value !== undefined ? [[name.slice(PREFIX.length), value]] : [],
    ),
  );
}

/** Functions here share a disk, so they use the model cache that the command line does. */
function modelSettings(model: string | undefined): Settings {
  return {
    MODEL_CACHE_DIR: defaultModelCache(),
    MODEL_MIRROR_PREFIX: '',
    HF_ENDPOINT: hubEndpoint() ?? '',
    ...(model && { WHISPER_MODEL: model }),
  };
}

export function runtimeOptions(options: ServeOptions): Omit<RuntimeOptions, 'built' | 'print'> {
  const chosen = chosenSettings();
  const { SMTP_URL: url, MAIL_FROM: from = 'cuewright@localhost' } = chosen;
  return {
    dataFolder: resolve(options.dataDir),
    host: options.host,
    port: options.port,
    publicOrigin: options.publicUrl,
    overrides: {
      ...modelSettings(options.model),
      ...AUDIO_API_ON_ONE_MACHINE,
      ...chosen,
      PRIVATE_SITE: options.private ? 'true' : '',
    },
    passwordCost: options.passwordCost,
    strictness: options,
    smtp: url ? { url, from } : undefined,
  };
}
