import { formatBytes } from '#core/files/sizes.ts';
import type { ModelStatus } from '#core/records/speech-status.ts';
import type { ModelProgress } from '#engine/speech/models/ensure-model.ts';
import { defineFunction } from '../runtime/define-function.ts';
import { setModelStatus } from '../store/installation.ts';
import { AttemptRef } from '../store/transcription-record.ts';
import { atStage } from './attempt/progress.ts';
import { advance } from './attempt/step.ts';
import { withThrottledWrites } from '../runtime/throttle.ts';
import { provideModel } from './whisper/model.ts';

/** A line for each tenth, for whoever watches the log or the terminal. */
function progressLine(name: string, { stage, doneBytes, totalBytes }: ModelProgress): string {
  if (stage === 'building') return `Speech model ${name}: building it for this machine`;
  const percent = Math.floor((10 * doneBytes) / (totalBytes || 1)) * 10;
  return `Speech model ${name}: ${percent}% of ${formatBytes(totalBytes)} downloaded`;
}

/** Makes sure of the model: for an attempt, or ahead of any when it is called with `{}`. */
export const handler = defineFunction(async (runtime, event: unknown) => {
  const { data: attempt } = AttemptRef.safeParse(event);
  if (!attempt && runtime.setting('SPEECH_ENGINE') !== 'whisper') return;

  const name = runtime.setting('WHISPER_MODEL');
  const setStatus = (status: Pick<ModelStatus, 'state'> & Partial<ModelStatus>): Promise<void> =>
    setModelStatus(runtime, { name, done_bytes: 0, total_bytes: 0, message: null, ...status });

  let lastLine: string | undefined;
  async function publish(progress: ModelProgress): Promise<void> {
    const isFirst = lastLine === undefined;
    const line = progressLine(name, progress);
    if (line !== lastLine && !attempt) console.info(line);
    lastLine = line;

    const { stage, doneBytes, totalBytes } = progress;
    await setStatus({ state: stage, done_bytes: doneBytes, total_bytes: totalBytes });
    if (attempt && isFirst) {
      await advance(runtime, attempt, (record) => atStage(record, 'waiting-for-model'));
    }
  }

  try {
    await withThrottledWrites(publish, (report) => provideModel(runtime, report));
  } catch (error) {
    await setStatus({ state: 'failed', message: error instanceof Error ? error.message : null });
    throw error;
  }
  await setStatus({ state: 'ready' });
  if (lastLine && !attempt) console.info(`Speech model ${name}: ready`);
});
