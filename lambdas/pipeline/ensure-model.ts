import { chooseLineup } from '#engine/speech/choose-lineup.ts';
import type { Lineup, Needs } from '#engine/speech/lineup.ts';
import { ModelUnavailable } from '#engine/speech/models/ensure-model.ts';
import type { ModelName } from '#engine/speech/models/ensure-model.ts';
import { defineFunction } from '../runtime/define-function.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { AttemptRef } from '../store/transcription-record.ts';
import { liveRecord } from './attempt/step.ts';
import { needsOf, readPreparation, writePreparation } from './attempt/work.ts';
import { publishStatus, withDownloadShown } from './whisper/model-status.ts';
import { stockModel } from './whisper/model.ts';

/** What the web app asks for unless it is told otherwise. */
const USUAL_NEEDS: Needs = { translate: false, speakers: true };

async function stockLineup(runtime: Runtime, needs: Needs, attempt?: AttemptRef): Promise<Lineup> {
  const stock = (model: ModelName): Promise<void> =>
    withDownloadShown(runtime, model, attempt, (report) => stockModel(runtime, model, report));
  try {
    const lineup = await chooseLineup(runtime.setting('WHISPER_MODEL'), needs, stock);
    await publishStatus(runtime, { state: 'ready', message: lineup.notices[0]?.message ?? null });
    return lineup;
  } catch (error) {
    if (error instanceof ModelUnavailable) {
      await publishStatus(runtime, { state: 'failed', message: error.message });
    }
    throw error;
  }
}

/** Pins an attempt's models in its plan, so that no restart can give its chunks to different ones. */
async function pinLineup(runtime: Runtime, attempt: AttemptRef): Promise<void> {
  const record = await liveRecord(runtime, attempt);
  const preparation = await readPreparation(runtime, attempt);
  if (preparation.lineup) return;
  const lineup = await stockLineup(runtime, needsOf(record, preparation), attempt);
  await writePreparation(runtime, attempt, { ...preparation, lineup });
}

/** Makes sure of the models: for an attempt, or ahead of any when it is called with `{}`. */
export const handler = defineFunction(async (runtime, event: unknown) => {
  const { data: attempt } = AttemptRef.safeParse(event);
  if (attempt) await pinLineup(runtime, attempt);
  else if (runtime.setting('SPEECH_ENGINE') === 'whisper') await stockLineup(runtime, USUAL_NEEDS);
});
