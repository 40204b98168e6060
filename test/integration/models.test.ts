import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MODELS_PREFIX } from '#core/deployment/storage.ts';
import { readPreparation } from '#lambdas/pipeline/attempt/work.ts';
import { writeDocument } from '#lambdas/store/documents.ts';
import { workKey } from '#lambdas/store/object-keys.ts';
import { fixture } from '#test/support/fixture.ts';
import { scratchPath } from '#test/support/media.ts';
import { TEST_MODEL, testModel } from '#test/support/model.ts';
import { makeTinyParakeet } from '#test/support/tiny-parakeet.ts';
import { blockLane, useApp } from './support/harness.ts';

const model = await testModel();
const app = await useApp();
/** A model that could not be had, if a step were to ask for it. */
const OTHER_SETTING = { WHISPER_MODEL: 'enormous' };

/** An upload that is prepared, and whose other steps are left to the test. */
async function preparedAttempt() {
  const user = await app.signUp();
  await blockLane(app, 'speech');
  const { id } = await user.upload(fixture('speech.mp3'));
  const attempt = { user_id: user.id, id, attempt: 1 };

  async function step(name: string, settings = {}) {
    const { handler } = await import(`../../lambdas/pipeline/${name}.ts`);
    const environment = { ...(await app.environmentOf(`pipeline/${name}`)), ...settings };
    return handler.withEnvironment(environment)({ ...attempt, chunk: 0 });
  }

  async function changePlan(changes: object) {
    const plan = { ...(await readPreparation(app.runtime, attempt)), ...changes };
    await writeDocument(app.runtime, workKey(attempt, 'plan.json'), plan);
  }

  async function finish(settings = {}) {
    await step('recognise-chunk', settings);
    await step('assemble');
    return { record: await user.finished({ id }), transcript: await user.transcriptOf({ id }) };
  }

  await step('prepare-audio');
  return { step, changePlan, finish };
}

describe.skipIf(!model)("an attempt's models", () => {
  it('stay as they were pinned when the setting changes, and are named afterwards', async () => {
    const { step, finish } = await preparedAttempt();
    await step('ensure-model');
    await step('ensure-model', OTHER_SETTING);
    const { record, transcript } = await finish(OTHER_SETTING);

    expect(record).toMatchObject({ status: 'completed', models: ['openai/whisper-tiny'] });
    expect(transcript.models).toEqual(record.models);
  });

  it("are the setting's, if a released version made the plan", async () => {
    const { changePlan, finish } = await preparedAttempt();
    await changePlan({ version: undefined, lineup: undefined });
    expect((await finish()).transcript.words[0].text).toBe('The');
  });

  it('reach a function with an empty disk and no hub through the bucket', async () => {
    const parakeet = makeTinyParakeet().folder;
    const lineup = { lead: 'guide', guide: TEST_MODEL, parakeet, notices: [] };
    const mirror = { MODEL_MIRROR_PREFIX: MODELS_PREFIX };
    const emptyDisk = { MODEL_CACHE_DIR: scratchPath(), HF_ENDPOINT: `${app.origin}/api/no-hub` };

    const transcripts = [];
    for (const settings of [mirror, { ...mirror, ...emptyDisk }]) {
      const { changePlan, finish } = await preparedAttempt();
      await changePlan({ lineup });
      transcripts.push((await finish(settings)).transcript);
    }
    expect(transcripts[0].models).toEqual([basename(parakeet), 'openai/whisper-tiny']);
    expect(transcripts[0].words).not.toEqual([]);
    expect(transcripts[1]).toEqual(transcripts[0]);
  });
});
