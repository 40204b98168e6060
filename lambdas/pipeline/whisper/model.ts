import {
  type BuiltModel,
  ensureModel,
  type ModelProgress,
} from '#engine/speech/models/ensure-model.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { copyFromMirror, findMirrored, hasMirror, mirrorModel } from './model-mirror.ts';

function ensureOnDisk(
  runtime: Runtime,
  onProgress?: (progress: ModelProgress) => void,
): Promise<BuiltModel> {
  return ensureModel({
    name: runtime.setting('WHISPER_MODEL'),
    cacheDir: runtime.setting('MODEL_CACHE_DIR'),
    hubEndpoint: runtime.optionalSetting('HF_ENDPOINT'),
    onProgress,
  });
}

/** Downloads and builds the model, unless every function can already get at it. */
export async function provideModel(
  runtime: Runtime,
  onProgress: (progress: ModelProgress) => void,
): Promise<void> {
  if (hasMirror(runtime) && (await findMirrored(runtime))) return;
  const model = await ensureOnDisk(runtime, onProgress);
  if (hasMirror(runtime)) await mirrorModel(runtime, model);
}

export async function modelFolder(runtime: Runtime): Promise<string> {
  const mirrored = hasMirror(runtime) ? await findMirrored(runtime) : undefined;
  return mirrored ? copyFromMirror(runtime, mirrored) : (await ensureOnDisk(runtime)).folder;
}
