import { rm } from 'node:fs/promises';
import { cpSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { cuewright } from '#test/cli/support.ts';
import { auditAcknowledged, auditEverything } from '#test/crash/audit.ts';
import { newScene, prepareWork } from '#test/crash/workload.ts';
import { startApp } from '#test/support/app.ts';
import { scratchPath } from '#test/support/media.ts';
import { testModel } from '#test/support/model.ts';
import { eventually } from '#test/support/user.ts';

it.runIf(await testModel())('restores a backup that was taken under load', async () => {
  const app = await startApp();
  onTestFinished(() => app.stop());
  const scene = await newScene(app);
  let started = 0;
  const work = (await prepareWork(scene, 1, () => 300 * started++))();
  await eventually(() => scene.acknowledged.renders.size > 0);

  const before = scene.acknowledged.copy();
  const backup = scratchPath('backup');
  const { status, stderr } = await cuewright(['backup', backup, '--data-dir', app.dataDir]).ended;
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^Wrote /)]);
  // The server went on saving meanwhile.
  expect(scene.acknowledged.edits).not.toEqual(before.edits);

  await app.server.stop('SIGKILL');
  await work;
  await rm(app.dataDir, { recursive: true, maxRetries: 5 });
  cpSync(backup, app.dataDir, { recursive: true });
  await app.restart();

  // These check every upload, edit, render, deletion and total.
  await auditAcknowledged({ ...scene, acknowledged: before });
  await auditEverything({ ...scene, acknowledged: before });
});
