import { ensureModel, sourceOf } from '#engine/speech/models/ensure-model.ts';
import type { BuiltModel, ModelName, ProvidedModel } from '#engine/speech/models/ensure-model.ts';
import type { OnModelProgress } from '#engine/speech/models/shared-work.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { copyFromMirror, findMirrored, hasMirror, mirrorModel } from './model-mirror.ts';

async function fetchModel(
  runtime: Runtime,
  model: ModelName,
  onProgress: OnModelProgress,
): Promise<BuiltModel> {
  const built = await ensureModel({
    ...model,
    cacheDir: runtime.setting('MODEL_CACHE_DIR'),
    hubEndpoint: runtime.optionalSetting('HF_ENDPOINT'),
    onProgress,
  });
  if (hasMirror(runtime)) await mirrorModel(runtime, model.name, built);
  return built;
}

/** Downloads and builds a model, unless every function can already get at it. */
export async function stockModel(
  runtime: Runtime,
  model: ModelName,
  onProgress: OnModelProgress,
): Promise<void> {
  if (!(await findMirrored(runtime, model))) await fetchModel(runtime, model, onProgress);
}

/** Puts a model on this function's disk. */
export async function provideModel(
  runtime: Runtime,
  model: ModelName,
  onProgress: OnModelProgress,
): Promise<ProvidedModel> {
  const mirrored = await findMirrored(runtime, model);
  if (!mirrored) return fetchModel(runtime, model, onProgress);
  return { folder: await copyFromMirror(runtime, mirrored), title: (await sourceOf(model)).title };
}
