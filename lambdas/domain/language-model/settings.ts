import { ApiError } from '#core/api/errors.ts';
import { LEAST_CONTEXT_TOKENS, NO_MODEL } from '#core/language-model/model.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { readSiteModel } from '../../store/language-model.ts';

export interface ModelSettings {
  source: 'site' | 'deployment';
  model: string;
  /** Empty for a model on Bedrock. */
  url: string;
  context: number;
  /** Only the site's own. The deployment's is a secret, which goes to no address but its own. */
  key?: string;
}

/** What an admin has set on the site, or else what the deployment has. */
export async function modelSettings(runtime: Runtime): Promise<ModelSettings | undefined> {
  const own = await readSiteModel(runtime);
  if (own) return { ...own, source: 'site' };
  const model = runtime.optionalSetting('LANGUAGE_MODEL');
  if (model === undefined) return undefined;
  const context = Number(runtime.setting('LANGUAGE_MODEL_CONTEXT'));
  return { source: 'deployment', model, url: runtime.setting('LANGUAGE_MODEL_URL'), context };
}

export async function requireModel(runtime: Runtime): Promise<ModelSettings> {
  const settings = await modelSettings(runtime);
  if (!settings) throw new ApiError('WRONG_STATE', NO_MODEL);
  return settings;
}

export function contextTokens({ context }: ModelSettings): number {
  if (context >= LEAST_CONTEXT_TOKENS) return context;
  const message = `The language model's context must be set to a number, ${LEAST_CONTEXT_TOKENS} or more.`;
  throw new ApiError('WRONG_STATE', message);
}
