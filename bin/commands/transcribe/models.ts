import { defaultModelCache, hubEndpoint } from '#bin/model-cache.ts';
import { formatBytes } from '#core/files/sizes.ts';
import { ensureModel } from '#engine/speech/models/ensure-model.ts';
import type { BuiltModel, ModelName } from '#engine/speech/models/ensure-model.ts';
import type { ProgressLine } from './progress-line.ts';

/** Gives a model from the user's cache. The first time, its download takes over the line. */
export function provideModel(model: ModelName, progress: ProgressLine): Promise<BuiltModel> {
  return ensureModel({
    ...model,
    cacheDir: defaultModelCache(),
    hubEndpoint: hubEndpoint(),
    onProgress({ stage, doneBytes, totalBytes }) {
      const step = stage === 'downloading' ? `Downloading ${formatBytes(totalBytes)}` : 'Building';
      const label = `Speech model ${model.name}, needed once. ${step}`;
      progress.show(label, doneBytes / (totalBytes || 1));
    },
  });
}
