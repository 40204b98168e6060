// What one account or one client can ask for all at once. Each case has a server of its own.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { isOver } from '#core/records/automation-run.ts';
import { isJobOver } from '#core/records/service-job.ts';
import { type App, startApp } from '#test/support/app.ts';
import { seedTranscription } from '#test/support/seed.ts';
import { eventually } from '#test/support/user.ts';
import { peakMbDuring, residentMb } from './memory.ts';

const times = <Result>(count: number, make: (index: number) => Result) =>
  Array.from({ length: count }, (_, index) => make(index));

async function msFor(work: () => Promise<unknown>) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** Linux counts it in hundredths of a second. */
function processorMs(pid: number) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .split(') ')[1]
    .split(' ')
    .slice(11);
  return (Number(user) + Number(system)) * 10;
}

async function manyExports(app: App) {
  const user = await app.signUp();
  const { id } = await seedTranscription(app, user);
  const order = { transcriptionIds: [id], formats: ['srt'] };
  const measured = await peakMbDuring(app.server.pid, async () => {
    const jobs = await Promise.all([
      ...times(30, () => user.api('exportAccount', {})),
      ...times(30, () => user.api('exportZip', order)),
    ]);
    for (const job of jobs) await eventually(async () => isJobOver(await user.api('getJob', job)));
  });
  return [{ figure: 'Memory for 30 account exports and 30 ZIPs, MB', limit: 1000, measured }];
}

async function stalledBodies(app: App) {
  const start = Buffer.from(
    `POST /api/workspaces HTTP/1.1\r\nhost: here\r\ncontent-length: 6000000\r\n\r\n${' '.repeat(5.9e6)}`,
  );
  const stall = () => {
    const socket = connect(Number(new URL(app.origin).port), '127.0.0.1');
    socket.resume().write(start);
    return once(socket, 'close').catch(() => undefined);
  };
  const before = residentMb(app.server.pid);
  let closedMs = 0;
  const peak = await peakMbDuring(app.server.pid, async () => {
    closedMs = await msFor(() => Promise.all(times(200, stall)));
  });
  return [
    { figure: 'Memory that 200 stalled bodies add, MB', limit: 200, measured: peak - before },
    { figure: 'Until all are closed, ms', limit: 60_000, measured: closedMs },
  ];
}

const LONG_TEXT = times(100_000, (index) => (index % 20 ? `word${index % 4999}` : 'the')).join(' ');

async function longGlossary(app: App) {
  const user = await app.signUp({ plan: 'pro' });
  const { id } = await seedTranscription(app, user, { text: LONG_TEXT });
  const entries = times(500, (index) => ({ find: `word${index + 1000}`, replace: `Term${index}` }));
  const run = await user.api('previewSteps', {
    id,
    steps: [{ id: 'one', type: 'glossary', entries }],
  });

  let longest = 0;
  const timed = async (ask: () => Promise<unknown>) =>
    (longest = Math.max(longest, await msFor(ask)));
  let { status } = run;
  while (!isOver(status)) {
    await timed(async () => ({ status } = await user.api('getRun', { id, runId: run.id })));
  }
  if (status !== 'succeeded') throw new Error(`The preview is ${status}`);
  return [{ figure: 'Longest wait beside a 500-rule glossary, ms', limit: 500, measured: longest }];
}

async function longSearches(app: App) {
  const user = await app.signUp({ plan: 'pro' });
  for (let count = 0; count < 10; count++) await seedTranscription(app, user, { text: LONG_TEXT });
  const search = async () => {
    const { results } = await user.api('searchSpeech', { query: 'the word7' });
    if (results.length !== 10) throw new Error(`Found ${results.length} transcripts of ten`);
  };

  const { pid } = app.server;
  const before = processorMs(pid);
  const peak = await peakMbDuring(pid, () => Promise.all(times(25, search)));
  const each = (processorMs(pid) - before) / 25;
  return [
    { figure: 'Memory for 25 searches of a million words, MB', limit: 600, measured: peak },
    { figure: 'Processor time for each, ms', limit: 500, measured: each },
  ];
}

async function manySignUps(app: App) {
  const user = await app.signUp();
  const flood = Promise.allSettled(times(100, () => app.signUp()));
  await sleep(1000);
  const measured = await msFor(user.signIn);
  await flood;
  return [{ figure: 'A sign-in among 100 sign-ups, ms', limit: 2000, measured }];
}

export async function measureBounds() {
  const rows = [];
  for (const measure of [manyExports, stalledBodies, longGlossary, longSearches, manySignUps]) {
    const app = await startApp();
    rows.push(...(await measure(app).finally(() => app.stop())));
  }
  return rows;
}
