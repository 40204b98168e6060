import { describe, expect, it } from 'vitest';
import { PART_BYTES } from '#core/files/parts.ts';
import { CANCELLED, deleted, failed } from '#lambdas/domain/transcription/lifecycle.ts';
import { changeRecord, getRecord } from '#lambdas/store/transcriptions.ts';
import { seedTranscription } from '#test/support/seed.ts';
import { keysWith, minutesFromNow, sweepAfter } from '#test/support/storage.ts';
import { expectRefusal, useApp } from './support/harness.ts';

const app = await useApp();

describe('an upload that has gone silent', () => {
  it('is deleted after ten minutes if nothing has arrived', async () => {
    const user = await app.signUp();
    const record = await user.start();
    await user.api('beginUpload', { id: record.id, size: 3 * PART_BYTES });

    await sweepAfter(app, 9);
    expect((await user.api('getTranscription', record)).status).toBe('uploading');
    await sweepAfter(app, 15);
    await expectRefusal(user.api('getTranscription', record), 'NOT_FOUND');
    expect(await user.api('getUsage', {})).toMatchObject({ count: 0, storage_reserved_bytes: 0 });
    expect(await keysWith(app, user.id)).toEqual([]);
  });

  it('is gone from the list as soon as that is loaded', async () => {
    const user = await app.signUp();
    const [stale, live] = [await user.start(), await user.start()];
    const upload_seen_at = minutesFromNow(-11).toISOString();
    await changeRecord(app.runtime, stale, (record) => ({ ...record, upload_seen_at }));
    expect(await user.api('listTranscriptions', {})).toMatchObject({
      total: 1,
      transcriptions: [{ id: live.id }],
    });
  });

  it('is kept for a day if it has parts', async () => {
    const user = await app.signUp();
    const record = await user.start();
    await user.sendParts(record.id, new Uint8Array(PART_BYTES + 1), [1]);

    await sweepAfter(app, 23 * 60);
    const resumed = await user.api('beginUpload', { id: record.id, size: PART_BYTES + 1 });
    expect(resumed.uploadedParts).toEqual([1]);
    await sweepAfter(app, 25 * 60);
    expect((await user.api('getTranscription', record)).error_code).toBe('upload_failed');
    expect(await keysWith(app, user.id)).toEqual([]);
  });
});

describe('after a crash', () => {
  it('refunds a failure that was recorded and no more', async () => {
    const user = await app.signUp();
    await changeRecord(app.runtime, await user.start(), (record) =>
      failed(record, CANCELLED, new Date()),
    );
    expect((await user.api('getUsage', {})).count).toBe(1);
    await sweepAfter(app, 1);
    expect((await user.api('getUsage', {})).count).toBe(0);
  });

  it('finishes a deletion, and later removes its tombstone', async () => {
    const user = await app.signUp();
    const record = await seedTranscription(app, user);
    await changeRecord(app.runtime, record, (current) => deleted(current, new Date()));

    await sweepAfter(app, 1);
    expect(await keysWith(app, user.id)).toEqual([]);
    expect((await user.api('getUsage', {})).storage_used_bytes).toBe(0);
    await sweepAfter(app, 61);
    expect(await getRecord(app.runtime, record)).toBeUndefined();
  });

  it('fails and refunds a transcription that nothing is working on', async () => {
    const user = await app.signUp();
    const record = await user.start();
    await changeRecord(app.runtime, record, (current) => ({ ...current, status: 'processing' }));
    await sweepAfter(app, 6);
    expect((await user.api('getTranscription', record)).error_message).toMatch(/stopped before/);
    expect((await user.api('getUsage', {})).count).toBe(0);
  });
});

it('removes what an address that was still valid put back after a deletion', async () => {
  const user = await app.signUp();
  const { id } = await user.start();
  await user.api('beginUpload', { id, size: 3 });
  const { parts } = await user.api('signUploadParts', { id, partNumbers: [1] });
  await user.api('deleteTranscription', { transcriptionId: id });
  await fetch(parts[0]?.url ?? '', { method: 'PUT', body: new Uint8Array(3) });

  expect(await keysWith(app, id)).toHaveLength(1);
  await sweepAfter(app, 61);
  expect(await keysWith(app, id)).toEqual([]);
});
