import { inject } from 'vitest';
import { defaultModelCache, hubEndpoint } from '#bin/model-cache.ts';
import { ModelUnavailable, ensureModel } from '#engine/speech/models/ensure-model.ts';
import type { BuiltModel, ModelName } from '#engine/speech/models/ensure-model.ts';
import { reportMissing } from './needs.ts';

/** The model that tests use, unless they need a better one. */
export const TEST_MODEL = 'tiny';

export function provideModel(model: ModelName) {
  return ensureModel({ ...model, cacheDir: defaultModelCache(), hubEndpoint: hubEndpoint() });
}

/**
 * Makes sure of a model in the default cache. Without one it gives undefined, and tests skip:
 *
 *     const model = await testModel();
 *     describe.skipIf(!model)(...)
 */
export async function testModel(name = TEST_MODEL): Promise<BuiltModel | undefined> {
  if (inject('isQuick')) throw new Error('A test that needs a model belongs in test/models/.');
  try {
    return await provideModel({ name });
  } catch (error) {
    if (!(error instanceof ModelUnavailable)) throw error;
    reportMissing(`the speech model is missing. ${error.message}`);
    return undefined;
  }
}
