import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { removeSiteModel } from '#lambdas/store/language-model.ts';

export const clearLanguageModel: Handler<'clearLanguageModel'> = async ({ runtime }) => {
  await removeSiteModel(runtime);
  return { success: true };
};
