import { rmSync } from 'node:fs';
import { SFN } from '@aws-sdk/client-sfn';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { openStepFunctions } from '#local/step-functions/service.ts';
import { clientConfig, credentials, listen, outcome, temporaryFolder } from '../aws/loopback.ts';
import { failure, flow, lambdas, task } from './machines.ts';

const stateMachineArn = 'arn:aws:states:us-east-1:000000000000:stateMachine:Pipeline';
const executionArn = 'arn:aws:states:us-east-1:000000000000:execution:Pipeline:job-1';
const DAY_MS = 24 * 3600 * 1000;
const PIPELINE = flow({
  Prepare: task('prepare', { Next: 'Recognise' }),
  Recognise: task('recognise', { End: true }),
});

let folder, service, server, sfn, prepare, recognise, log;

async function stop() {
  await server?.close();
  await service?.close();
  server = undefined;
}

async function restart(definition = PIPELINE) {
  await stop();
  const machines = [{ arn: stateMachineArn, definition: JSON.stringify(definition) }];
  const invoke = lambdas({ prepare, recognise });
  service = await openStepFunctions({ folder, machines, credentials, invoke, log });
  server = await listen(service.handle);
  sfn = new SFN(clientConfig(server.origin));
  service.resume();
}

beforeEach(async () => {
  folder = temporaryFolder();
  prepare = vi.fn((input) => ({ ...input, prepared: true }));
  recognise = vi.fn(() => new Promise(() => undefined));
  log = vi.fn();
  await restart();
});
afterEach(async () => {
  vi.useRealTimers();
  await stop();
  rmSync(folder, { recursive: true });
});

const often = { interval: 10 };
const start = (more) =>
  sfn.startExecution({ stateMachineArn, name: 'job-1', input: '{"id":1}', ...more });
const describeIt = () => sfn.describeExecution({ executionArn });
const reaches = (status) =>
  expect.poll(async () => (await describeIt()).status, often).toBe(status);
const recognising = () => expect.poll(() => recognise.mock.calls.length, often).toBe(1);
const signalGiven = () => recognise.mock.calls[0][1];

it('starts once for a name and input, and refuses the name afterwards', async () => {
  const starts = await Promise.all([start(), start(), start()]);
  expect(starts.map((started) => started.executionArn)).toEqual(Array(3).fill(executionArn));
  expect(await outcome(start({ input: '{"id":2}' }))).toBe('ExecutionAlreadyExists');
  await recognising();

  await restart();
  expect((await start()).startDate).toEqual(starts[0].startDate);
  await sfn.stopExecution({ executionArn });
  await restart();
  expect(await outcome(start())).toBe('ExecutionAlreadyExists');
  expect(prepare).toHaveBeenCalledOnce();
});

it('resumes at the state that a stop interrupted, however long it was off', async () => {
  const limited = { ...PIPELINE, TimeoutSeconds: 3600 };
  await restart(limited);
  await start();
  await recognising();
  await stop();
  expect(signalGiven().aborted).toBe(true);

  vi.setSystemTime(Date.now() + 30 * DAY_MS);
  recognise.mockImplementation((input) => input);
  await restart(limited);
  vi.useRealTimers();
  await reaches('SUCCEEDED');
  expect((await describeIt()).output).toBe('{"id":1,"prepared":true}');
  expect(prepare).toHaveBeenCalledOnce();
});

it('starts over when an upgrade has renamed the interrupted state', async () => {
  await start();
  await recognising();
  await restart(flow({ Renamed: task('prepare', { End: true }) }));
  await reaches('SUCCEEDED');
  expect(prepare.mock.calls.map(([input]) => input)).toEqual([{ id: 1 }, { id: 1 }]);
});

it('stops the running Task on StopExecution, for good', async () => {
  await start();
  await recognising();
  await sfn.stopExecution({ executionArn, cause: 'Cancelled' });
  expect(signalGiven().aborted).toBe(true);
  await restart();
  expect(await describeIt()).toMatchObject({ status: 'ABORTED', cause: 'Cancelled' });
  expect(recognise).toHaveBeenCalledOnce();
});

it('times out as a whole, past any Catch', async () => {
  const Catch = [{ ErrorEquals: ['States.ALL'], Next: 'Caught' }];
  const states = {
    Work: task('recognise', { Catch, End: true }),
    Caught: task('prepare', { End: true }),
  };
  await restart({ ...flow(states), TimeoutSeconds: 0.2 });
  await start();
  await reaches('TIMED_OUT');
  expect(signalGiven().aborted).toBe(true);
  expect(prepare).not.toHaveBeenCalled();
});

it('records and logs a failure, and forgets it after a week', async () => {
  prepare.mockRejectedValue(failure('Unreadable'));
  await start();
  await reaches('FAILED');
  expect((await describeIt()).error).toBe('Unreadable');
  expect(log).toHaveBeenCalledWith(expect.stringMatching(/job-1.*Unreadable/));

  vi.setSystemTime(Date.now() + 8 * DAY_MS);
  await restart();
  expect(await outcome(describeIt())).toBe('ExecutionDoesNotExist');
});

it.each([
  [{ name: 'job#1' }, 'InvalidName'],
  [{ name: 'x'.repeat(81) }, 'ValidationException'],
  [{ input: '{' }, 'InvalidExecutionInput'],
  [{ input: JSON.stringify('x'.repeat(256 * 1024)) }, 'ValidationException'],
  [{ stateMachineArn: `${stateMachineArn}2` }, 'StateMachineDoesNotExist'],
])('refuses a bad start (%#)', async (fields, expected) => {
  expect(await outcome(start(fields))).toBe(expected);
});
