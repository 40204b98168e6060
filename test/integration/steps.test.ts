// Step Functions runs a step at least once, and a step can die after any of its writes.
import { S3Client } from '@aws-sdk/client-s3';
import { DynamoDBDocumentClient } from '@aws-sdk/lib-dynamodb';
import { describe, expect, it, vi } from 'vitest';
import { FINAL_ERRORS } from '#core/deployment/pipeline-errors.ts';
import { fixture } from '#test/support/fixture.ts';
import { testModel } from '#test/support/model.ts';
import { keysWith, sweepAfter } from '#test/support/storage.ts';
import { blockLane, useApp } from './support/harness.ts';
import { outputSaying, startTranscribe } from './support/loopback-transcribe.ts';

const model = await testModel();
const transcribe = await startTranscribe(() => app.runtime);
const app = await useApp({ env: { CUEWRIGHT_AWS_ENDPOINT_URL_TRANSCRIBE: transcribe.endpoint } });

type Manner = (call: () => Promise<unknown>) => Promise<unknown>;

const once: Manner = (call) => call();
const twice: Manner = (call) => call().then(call);

/** Lets the nth write through, and then fails as if its answer had been lost. */
function failAfterWrite(n: number) {
  let writes = 0;
  const spies = [S3Client, DynamoDBDocumentClient].map(({ prototype }) => {
    const { send } = prototype;
    return vi.spyOn(prototype, 'send').mockImplementation(async function (command, ...rest) {
      const answer = await send.call(this, command, ...rest);
      const isWrite = /^(Put|Update|Delete)/.test(command.constructor.name);
      if (isWrite && ++writes === n) throw new Error('The answer was lost');
      return answer;
    });
  });
  return () => spies.forEach((spy) => spy.mockRestore());
}

/** Dies after its first write, then after its second, and so on until it gets through. */
const dyingAtEachWrite: Manner = async (call) => {
  for (let n = 1; ; n++) {
    const restore = failAfterWrite(n);
    try {
      return await call();
    } catch (error) {
      if (error.message !== 'The answer was lost') throw error;
    } finally {
      restore();
    }
  }
};

const handlers = new Map();

async function handlerOf(name: string, engine: string) {
  const key = `${name} ${engine}`;
  if (!handlers.has(key)) {
    const { handler } = await import(`../../lambdas/pipeline/${name}.ts`);
    const environment = await app.environmentOf(`pipeline/${name}`);
    handlers.set(key, handler.withEnvironment({ ...environment, SPEECH_ENGINE: engine }));
  }
  return handlers.get(key);
}

/** Does what the state machine does, calling each function in the given manner. */
async function runPipeline(attempt: object, engine: string, manner: Manner) {
  async function step(name: string, state: object = {}) {
    const handler = await handlerOf(name, engine);
    return manner(() => handler({ ...attempt, ...state }));
  }
  try {
    const { chunks } = await step('prepare-audio');
    const playback = await step('prepare-playback');
    if (engine === 'whisper') await step('ensure-model');
    for (const chunk of chunks) await step('recognise-chunk', { chunk });
    let amazon = engine === 'amazon' ? await step('start-amazon-jobs') : undefined;
    while (amazon && !amazon.isDone) amazon = await step('poll-amazon-jobs', { amazon });
    await step('assemble', { playback, amazon });
  } catch (error) {
    if (!Object.values(FINAL_ERRORS).includes(error.name)) throw error;
    const Cause = JSON.stringify({ errorMessage: error.message });
    await step('record-failure', { error: { Error: error.name, Cause } });
  }
}

/** All that a new user is left with, without what differs between users. */
async function endState(file: string, engine: string, manner: Manner) {
  const user = await app.signUp();
  // With the only slot taken, the app leaves the attempt to us.
  await blockLane(app, 'speech');
  const { id } = await user.upload(fixture(file));
  transcribe.fates.splice(0, Infinity, { output: outputSaying('The morning train') });
  await runPipeline({ user_id: user.id, id, attempt: 1 }, engine, manner);
  await sweepAfter(app, 10);

  const { status, revision, error_message, duration_seconds } = await user.finished({ id });
  const { resetTime, ...usage } = await user.api('getUsage', {});
  return {
    record: { status, revision, error_message, duration_seconds },
    usage,
    ledger: (await user.api('listCreditHistory', {})).entries.map(({ kind }) => kind),
    words: status === 'completed' && (await user.transcriptOf({ id })).words,
    found: (await user.api('searchSpeech', { query: 'morning train' })).results.length,
    keys: (await keysWith(app, id)).map((key) => key.replace(user.id, '').replace(id, '')),
  };
}

describe.each([
  ['speech.mp3', 'whisper', 'completed'],
  ['speech.mp4', 'amazon', 'completed'],
  ['no-sound.mp4', 'amazon', 'failed'],
])('%s with %s', (file, engine, status) => {
  it.runIf(model)('ends the same if every step runs twice, or dies after each write', async () => {
    const expected = await endState(file, engine, once);
    expect(expected.record.status).toBe(status);
    expect(await endState(file, engine, twice)).toEqual(expected);
    expect(await endState(file, engine, dyingAtEachWrite)).toEqual(expected);
  });
});
