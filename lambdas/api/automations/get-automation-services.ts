import { translationOffer } from '#lambdas/domain/translation/translator.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';

export const getAutomationServices: Handler<'getAutomationServices'> = async ({ runtime }) => ({
  model: runtime.optionalSetting('LANGUAGE_MODEL') ?? null,
  languages: (await translationOffer(runtime)).languages,
});
