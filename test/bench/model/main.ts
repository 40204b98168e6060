// npm run bench:model. A real model server with a model too small for the work: whatever it
// answers, no transcript may be damaged and no run may crash. It needs micromamba.
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { isOver } from '#core/records/automation-run.ts';
import { startApp } from '#test/support/app.ts';
import { seedTranscription } from '#test/support/seed.ts';
import { startLlamaServer } from './llama-server.ts';

const SHORT =
  'The morning train leaves at nine. Please bring your ticket. Ada will book the dinner by Friday.';
const TOPICS = ['harbour', 'budget', 'library', 'bridge', 'school', 'market', 'festival', 'ferry'];
/** More than the model holds at once. */
const LONG = TOPICS.map((topic) =>
  `Now we turn to the ${topic}. The council has looked at the ${topic} for a year. People say that the ${topic} costs too much. We will vote on it in May. `.repeat(
    5,
  ),
).join('');

const STEPS = [
  ...['summary', 'chapters', 'action_items'].map((task) => ({ type: 'ask', task, prompt: '' })),
  { type: 'ask', task: 'custom', prompt: 'Name the main subject.' },
];

const llama = await startLlamaServer();
const app = await startApp({ env: llama.env });
const user = await app.signUp({ plan: 'pro' });

async function until<Value>(ask: () => Promise<Value>, isSo: (value: Value) => boolean) {
  for (;;) {
    const value = await ask();
    if (isSo(value)) return value;
    await sleep(500);
  }
}

async function runStep({ id }, step) {
  const steps = [{ id: 'one', ...step }];
  const automation = await user.api('createAutomation', { name: 'Bench', triggers: [], steps });
  const { id: runId } = await user.api('runAutomation', { id, automationId: automation.id });
  const run = await until(
    () => user.api('getRun', { id, runId }),
    ({ status }) => isOver(status),
  );
  await user.api('deleteAutomation', automation);
  const [{ message, errors, output }] = run.steps;
  return { status: run.status, said: output?.text ?? message ?? errors.at(-1)?.message };
}

async function chat({ id }) {
  const { questionId } = await user.api('askQuestion', { id, question: 'What is this about?' });
  const reply = await until(
    () => user.api('getReply', { id, questionId }),
    ({ status }) => status !== 'working',
  );
  return { status: reply.status, said: reply.text ?? reply.error };
}

const rows = [];
try {
  for (const [size, text] of Object.entries({ short: SHORT, long: LONG })) {
    const file = await seedTranscription(app, user, { text, language: 'en' });
    const before = await user.transcriptOf(file);
    const tasks = STEPS.map((step) => [step.task ?? step.type, () => runStep(file, step)]);
    for (const [task, perform] of [...tasks, ['chat', () => chat(file)]]) {
      const startedAt = Date.now();
      const { status, said } = await perform();
      rows.push({
        size,
        task,
        status,
        seconds: Math.round((Date.now() - startedAt) / 1000),
        crashed: /on our side/.test(said),
        damaged: !isDeepStrictEqual(await user.transcriptOf(file), before),
        said: said.slice(0, 70),
      });
    }
  }
} finally {
  await app.stop();
  llama.stop();
}

console.table(rows);
if (rows.some(({ crashed, damaged }) => crashed || damaged)) process.exitCode = 1;
