import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { offeredLanguages } from '#lambdas/services/translate.ts';

export const getAutomationServices: Handler<'getAutomationServices'> = async ({ runtime }) => ({
  model: runtime.optionalSetting('LANGUAGE_MODEL') ?? null,
  languages: await offeredLanguages(runtime),
});
