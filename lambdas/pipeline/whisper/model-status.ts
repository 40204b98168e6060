import { formatBytes } from '#core/files/sizes.ts';
import type { ModelStatus } from '#core/records/speech-status.ts';
import type { ModelName } from '#engine/speech/models/ensure-model.ts';
import type { ModelProgress, OnModelProgress } from '#engine/speech/models/shared-work.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { withThrottledWrites } from '#lambdas/runtime/throttle.ts';
import { setModelStatus } from '#lambdas/store/installation.ts';
import type { AttemptRef } from '#lambdas/store/transcription-record.ts';
import { atStage } from '../attempt/progress.ts';
import { advance } from '../attempt/step.ts';

/** There is one status for all the models that the setting stands for. */
export function publishStatus(
  runtime: Runtime,
  status: Pick<ModelStatus, 'state'> & Partial<ModelStatus>,
): Promise<void> {
  const name = runtime.setting('WHISPER_MODEL');
  return setModelStatus(runtime, { name, done_bytes: 0, total_bytes: 0, message: null, ...status });
}

/** A line for each tenth, for whoever watches the log or the terminal. */
function progressLine({ stage, doneBytes, totalBytes }: ModelProgress): string {
  if (stage === 'building') return 'building it for this machine';
  const percent = Math.floor((10 * doneBytes) / (totalBytes || 1)) * 10;
  return `${percent}% of ${formatBytes(totalBytes)} downloaded`;
}

/** Shows a model's download, if `fetch` needs one: on pages, and on the attempt or in the log. */
export async function withDownloadShown<Result>(
  runtime: Runtime,
  { name }: ModelName,
  attempt: AttemptRef | undefined,
  fetch: (onProgress: OnModelProgress) => Promise<Result>,
): Promise<Result> {
  let lastLine: string | undefined;
  async function publish(progress: ModelProgress): Promise<void> {
    const isFirst = lastLine === undefined;
    const line = progressLine(progress);
    if (line !== lastLine && !attempt) console.info(`Speech model ${name}: ${line}`);
    lastLine = line;

    const { stage, doneBytes, totalBytes } = progress;
    await publishStatus(runtime, { state: stage, done_bytes: doneBytes, total_bytes: totalBytes });
    if (attempt && isFirst) {
      await advance(runtime, attempt, (record) => atStage(record, 'waiting-for-model'));
    }
  }

  try {
    const result = await withThrottledWrites(publish, fetch);
    if (lastLine && !attempt) console.info(`Speech model ${name}: ready`);
    return result;
  } finally {
    // Another model may stand in for one that failed, so only the caller can say that all did.
    if (lastLine) await publishStatus(runtime, { state: 'ready' });
  }
}
