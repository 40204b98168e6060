import { ApiError } from '#core/api/errors.ts';
import { tryModel } from '#lambdas/domain/language-model/complete.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { readSiteModel, writeSiteModel } from '#lambdas/store/language-model.ts';

export const setLanguageModel: Handler<'setLanguageModel'> = async (
  { runtime },
  { key, ...given },
) => {
  const stored = await readSiteModel(runtime);
  const model = { ...given, key: key ?? (stored?.url === given.url ? stored.key : '') };
  await tryModel(runtime, { ...model, source: 'site' }).catch((error: unknown) => {
    throw new ApiError('BAD_ADDRESS', `Nothing was saved. ${(error as Error).message}`, {
      cause: error,
    });
  });
  await writeSiteModel(runtime, model);
  return { success: true };
};
