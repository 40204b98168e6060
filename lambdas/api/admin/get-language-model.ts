import { modelSettings } from '#lambdas/domain/language-model/settings.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

const USUAL_CONTEXT = 8192;

export const getLanguageModel: Handler<'getLanguageModel'> = async ({ runtime }) => {
  const {
    source = null,
    model = '',
    url = '',
    context,
    key,
  } = (await modelSettings(runtime)) ?? {};
  return { source, model, url, context: context || USUAL_CONTEXT, has_key: Boolean(key) };
};
