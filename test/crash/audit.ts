import assert from 'node:assert/strict';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isJobOver } from '#core/records/service-job.ts';
import type { Transcription } from '#core/records/transcription.ts';
import { joinWords } from '#core/transcript/text.ts';
import { prepareAudio } from '#engine/media/prepare-audio.ts';
import { keysWith, sweepAfter } from '#test/support/storage.ts';
import { eventually, type User } from '#test/support/user.ts';
import { type Scene, SPEECH } from './workload.ts';

/** Long enough for the sweep to give up on a stalled upload, and then on its tombstone. */
const SWEEP_MINUTES = [25 * 60, 27 * 60];

async function everyRecord({ api }: User) {
  const records: Transcription[] = [];
  for (const { id: workspaceId } of (await api('listWorkspaces', {})).workspaces) {
    for (const id of (await api('listMatchingIds', { workspaceId })).ids) {
      records.push(await api('getTranscription', { id }));
    }
  }
  return records;
}

/** Right after a restart: nothing that was acknowledged is missing. */
export async function auditAcknowledged({ user, editedId, acknowledged }: Scene) {
  const { words } = await user.transcriptOf({ id: editedId });
  for (const [index, number] of acknowledged.edits.entries()) {
    assert.ok(Number(words[index].text) >= number, `Edit ${number} is lost: ${words[index].text}`);
  }
  for (const id of acknowledged.uploads.keys()) {
    assert.equal((await user.api('getTranscription', { id })).file_size_bytes, SPEECH.length);
  }
}

async function durationOf(url: string) {
  const folder = await mkdtemp(join(tmpdir(), 'cuewright-render-'));
  try {
    const path = join(folder, 'render.mp4');
    await writeFile(path, await (await fetch(url)).bytes());
    return (await prepareAudio({ source: { path }, wavPath: `${path}.wav` })).durationMs;
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Before the sweep of days to come, which removes what has expired. */
async function auditRenders({ app, user, filmId: id, acknowledged }: Scene) {
  // A job that was stored but never started waits for this.
  await sweepAfter(app, 6);
  for (const renderId of acknowledged.renders) {
    const render = await eventually(async () => {
      const current = await user.api('getRender', { id, renderId });
      return isJobOver(current) && current;
    });
    assert.equal(render.status, 'succeeded', render.error ?? undefined);
    const durationMs = await durationOf(render.url);
    assert.ok(Math.abs(durationMs - render.duration_ms) < 200, `A render lasts ${durationMs} ms`);
  }
}

async function auditWork({ app, user, acknowledged }: Scene) {
  for (const id of acknowledged.jobs) {
    const job = await eventually(async () => {
      const current = await user.api('getJob', { id });
      return isJobOver(current) && current;
    });
    assert.equal(job.status, 'succeeded');
  }
  for (const id of acknowledged.junk) {
    assert.equal((await user.finished({ id })).error_code, 'refused');
  }
  for (const id of acknowledged.uploads.keys()) {
    const record = await user.finished({ id });
    assert.equal(record.status, 'completed', record.error_message ?? undefined);
    assert.match(joinWords((await user.transcriptOf(record)).words), /morning train/i);
    const original = await fetch((await user.api('getOriginal', record)).url);
    assert.ok(SPEECH.equals(await original.bytes()));
  }
  for (const id of acknowledged.deletions) {
    await assert.rejects(user.api('getTranscription', { id }), { code: 'NOT_FOUND' });
    assert.deepEqual(await keysWith(app, id), []);
  }
}

/** Once the sweep has run: all work has ended, and quota and storage add up. */
export async function auditEverything(scene: Scene) {
  const { app, user } = scene;
  await auditRenders(scene);
  for (const minutes of SWEEP_MINUTES) {
    await sweepAfter(app, minutes);
    for (const { id } of await eventually(() => everyRecord(user).catch(() => undefined))) {
      await user.finished({ id });
    }
  }
  await auditWork(scene);

  const kept = (await everyRecord(user)).filter(({ has_original }) => has_original);
  const originals = (await keysWith(app, user.id)).filter((key) => key.includes('not_processed'));
  assert.deepEqual(originals.sort(), kept.map(({ file_url }) => file_url).sort());

  const usage = await user.api('getUsage', {});
  const keptBytes = kept.reduce((sum, { file_size_bytes }) => sum + file_size_bytes, 0);
  assert.deepEqual([usage.storage_used_bytes, usage.storage_reserved_bytes], [keptBytes, 0]);

  // Just what was completed stays charged, deleted since or not. A run may span midnight.
  const { days } = await user.api('listDailyUse', {});
  const charged = days.reduce((sum, { count }) => sum + count, 0);
  assert.equal(charged, (await user.api('getProfile', {})).total_transcriptions);
}
