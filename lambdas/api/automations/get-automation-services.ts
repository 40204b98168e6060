import { modelSettings } from '#lambdas/domain/language-model/settings.ts';
import { translationOffer } from '#lambdas/domain/translation/translator.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const getAutomationServices: Handler<'getAutomationServices'> = async ({ runtime }) => ({
  model: (await modelSettings(runtime))?.model ?? null,
  languages: (await translationOffer(runtime)).languages,
});
