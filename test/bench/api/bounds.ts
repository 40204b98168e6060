// What one account or one client can ask for all at once. Each case has a server of its own.
// ONLY=longSearches,refusals runs some of them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { WebSocket } from 'ws';
import { projectRoot } from '#bin/setup/paths.js';
import { isOver } from '#core/records/automation-run.ts';
import { isJobOver } from '#core/records/service-job.ts';
import { takeSlot } from '#lambdas/store/queue.ts';
import { type App, startApp } from '#test/support/app.ts';
import { fixture } from '#test/support/fixture.ts';
import { seedTranscription } from '#test/support/seed.ts';
import { eventually, type User } from '#test/support/user.ts';
import { peakMbDuring, processorMs, residentMb } from './resources.ts';

const times = <Result>(count: number, make: (index: number) => Result) =>
  Array.from({ length: count }, (_, index) => make(index));

async function msFor(work: () => Promise<unknown>) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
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

async function fairQueue(app: App) {
  const [bulk, newcomer] = [await app.signUp({ plan: 'pro' }), await app.signUp({ plan: 'pro' })];
  await takeSlot(app.runtime, 'speech', { ...(await bulk.start()), attempt: 1, position: '' }, 1);
  for (let count = 0; count < 100; count++) await bulk.upload(fixture('speech.mp3'));
  const { place } = await newcomer.api(
    'getPlaceInLine',
    await newcomer.upload(fixture('speech.mp3')),
  );
  return [{ figure: "A newcomer's place behind 100 files", limit: 2, measured: place }];
}

async function unsavedEdits(app: App) {
  const user = await app.signUp();
  const { id } = await seedTranscription(app, user);
  const bytes = 64_000_000;
  const begun = await Promise.allSettled(
    times(10, () => user.api('beginEditsUpload', { id, bytes })),
  );
  const allowed = begun.filter(({ status }) => status === 'fulfilled').length;

  const exports = [];
  for (let count = 0; count < 10; count++) {
    exports.push(
      new URL((await user.api('exportTranscript', { id, format: 'docx' })).url).pathname,
    );
  }
  return [
    {
      figure: 'Allowed of ten 64 MB edit uploads, MB',
      limit: 270,
      measured: (allowed * bytes) / 1e6,
    },
    { figure: 'Objects for ten equal exports', limit: 1, measured: new Set(exports).size },
  ];
}

/** Of reviewing a file that has so many automations, each of which changes a word. */
async function reviewWith(app: App, user: User, count: number) {
  const { id: workspace_id } = await user.api('createWorkspace', { name: `With ${count}` });
  const text = LONG_TEXT.split(' ').slice(0, 20_000).join(' ');
  const file = await seedTranscription(app, user, { workspaceId: workspace_id, text });
  for (let index = 1; index <= count; index++) {
    const entries = [{ find: `word${index * 20 + 1}`, replace: `Term${index}` }];
    const steps = [{ id: 'one', type: 'glossary' as const, entries }];
    await user.api('createAutomation', {
      name: `No. ${index}`,
      workspace_id,
      triggers: ['reviewed'],
      steps,
    });
  }

  const before = processorMs(app.server.pid);
  const answerMs = await msFor(() => user.api('markReviewed', file));
  while ((await user.api('getTranscription', file)).revision <= count) await sleep(500);
  return { answerMs, costMs: processorMs(app.server.pid) - before };
}

async function manyAutomations(app: App) {
  const user = await app.signUp({ plan: 'pro' });
  // Both of the lane's processes are started by this.
  await reviewWith(app, user, 4);
  const [one, ten, sixty] = [
    await reviewWith(app, user, 1),
    await reviewWith(app, user, 10),
    await reviewWith(app, user, 60),
  ];
  return [
    {
      figure: 'Cost of ten automations, in that of one',
      limit: 15,
      measured: ten.costMs / one.costMs,
    },
    { figure: 'Cost of sixty, in that of one', limit: 90, measured: sixty.costMs / one.costMs },
    { figure: 'The answer to a review with sixty, ms', limit: 500, measured: sixty.answerMs },
  ];
}

async function largeConversion(app: App) {
  const clock = (ms: number) => new Date(ms).toISOString().slice(11, 23).replace('.', ',');
  const cue = (index: number) =>
    `${index + 1}\n${clock(index * 400)} --> ${clock(index * 400 + 350)}\nThis is line number ${index} of many\nand it has a second one too.\n\n`;
  const path = join(app.dataDir, 'large.srt');
  writeFileSync(path, times(183_000, cue).join(''));

  const args = [join(projectRoot, 'bin/cuewright.js'), 'convert', path, '--format', 'vtt'];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'ignore', 'inherit'] });
  const measured = await peakMbDuring(child.pid, () => once(child, 'exit'));
  if (child.exitCode !== 0) throw new Error('The conversion failed');
  return [{ figure: 'Memory to convert a 19 MB SRT, MB', limit: 800, measured }];
}

async function refusals(app: App) {
  const user = await app.signUp();
  const { id } = await seedTranscription(app, user);
  const speakers = times(5000, (index) => ({ id: `s${index}`, name: 'A' }));
  const save = (edits) => user.api('saveTranscript', { id, baseRevision: 1, edits });
  const refused = (call: Promise<unknown>) =>
    msFor(() =>
      call.then(
        () => Promise.reject(new Error('It was accepted')),
        () => undefined,
      ),
    );
  const slowest = Math.max(
    await refused(save([{ type: 'details', speakers }])),
    await refused(save(times(101, () => ({ type: 'details' })))),
    await refused(user.api('searchSpeech', { query: 'x'.repeat(1e6) })),
  );

  const sockets = [];
  for (let count = 0; count < 300; count++) {
    const opening = user.api('createSocketTicket', {}).then(({ ticket }) => {
      const socket = new WebSocket(`${app.origin.replace('http', 'ws')}/_socket?ticket=${ticket}`);
      return once(socket, 'open').then(() => sockets.push(socket));
    });
    await opening.catch(() => undefined);
  }
  for (const socket of sockets) socket.terminate();
  return [
    { figure: 'Slowest refusal of a request over a limit, ms', limit: 500, measured: slowest },
    { figure: 'Sockets that open, of 300', limit: 50, measured: sockets.length },
  ];
}

async function slowBulkDelete(app: App) {
  const user = await app.signUp({ plan: 'pro' });
  const files = await pLimit(4).map(times(100, String), () => seedTranscription(app, user));
  const transcriptionIds = files.map(({ id }) => id);
  const measured = await msFor(async () => {
    const { failed } = await user.api('bulkDeleteTranscriptions', { transcriptionIds });
    if (failed > 0) throw new Error(`${failed} files were not deleted`);
  });
  return [{ figure: 'Deleting 100 files at 30 ms a call, ms', limit: 29_000, measured }];
}

const CASES = [
  manyExports,
  fairQueue,
  stalledBodies,
  unsavedEdits,
  longSearches,
  longGlossary,
  manyAutomations,
  manySignUps,
  largeConversion,
  refusals,
  slowBulkDelete,
];

export async function measureBounds(only = process.env.ONLY?.split(',')) {
  const rows = [];
  for (const measure of CASES.filter(({ name }) => only?.includes(name) ?? true)) {
    const env = measure === slowBulkDelete ? { CUEWRIGHT_CALL_DELAY_MS: '30' } : {};
    const app = await startApp({ env });
    rows.push(...(await measure(app).finally(() => app.stop())));
  }
  return rows;
}
