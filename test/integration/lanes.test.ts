import { describe, expect, it } from 'vitest';
import { createJob, startJob } from '#lambdas/domain/work/jobs.ts';
import { getJob, removeJob } from '#lambdas/store/jobs.ts';
import { joinQueue, slotHolders, waitingInQueue } from '#lambdas/store/queue.ts';
import { collect } from '#lambdas/store/table.ts';
import { fixture } from '#test/support/fixture.ts';
import { sweepAfter } from '#test/support/storage.ts';
import { eventually, type User } from '#test/support/user.ts';
import { blockLane, jobEnd, useApp } from './support/harness.ts';

const app = await useApp({ env: { CUEWRIGHT_MAX_HEAVY_JOBS: '1' } });
const holders = (lane) => slotHolders(app.runtime, lane);
const upload = (user: User) => user.upload(fixture('speech.mp3'));
const placeOf = async (user: User, { id }) => (await user.api('getPlaceInLine', { id })).place;

// An upload that never ends, so no file is transcribed here.
const blocker = await app.signUp();
await blockLane(app, 'speech', await blocker.start());

describe('waiting files', () => {
  it('take turns by user, with three for a paid plan to each free one', async () => {
    const [bulk, paying, newcomer] = await Promise.all([
      app.signUp(),
      app.signUp({ plan: 'pro' }),
      app.signUp(),
    ]);
    const files = [];
    for (const user of [bulk, bulk, bulk, ...Array(7).fill(paying), newcomer]) {
      files.push({ user, file: await upload(user) });
    }
    const places = await Promise.all(files.map(({ user, file }) => placeOf(user, file)));
    expect(places).toEqual([3, 8, 11, 1, 2, 4, 6, 7, 9, 10, 5]);

    const [{ file: first }, { file: second }] = files;
    await bulk.api('cancelTranscription', first);
    expect([await placeOf(bulk, first), await placeOf(bulk, second)]).toEqual([null, 7]);
    for (const { user, file } of files.slice(1)) await user.api('cancelTranscription', file);
  });

  it('go behind those that a released version queued', async () => {
    const user = await app.signUp({ plan: 'pro' });
    const position = '1#2999-01-01T00:00:00.000Z#old#1';
    await joinQueue(app.runtime, 'speech', { user_id: 'u', id: 'old', attempt: 1, position });
    const file = await upload(user);
    expect(await placeOf(user, file)).toBe(2);
    await user.api('cancelTranscription', file);
  });
});

describe('heavy jobs', () => {
  it('wait for a slot, and a repeated account export joins the first', async () => {
    const unstarted = await createJob(app.runtime, {
      user_id: blocker.id,
      service_type: 'account_export',
      input: {},
      entity_id: null,
      entity_name: 'In the way',
    });
    await blockLane(app, 'heavy', unstarted);
    const [one, other] = await Promise.all([app.signUp(), app.signUp()]);
    const repeats = await Promise.all(
      Array.from({ length: 12 }, () => one.api('exportAccount', {})),
    );
    const last = await other.api('exportAccount', {});
    expect(new Set(repeats.map(({ id }) => id)).size).toBe(1);
    expect(await collect(waitingInQueue(app.runtime, 'heavy'))).toHaveLength(2);
    expect((await one.api('getJob', repeats[0])).status).toBe('pending');

    await removeJob(app.runtime, unstarted);
    await sweepAfter(app, 0);
    const ended = await Promise.all([jobEnd(one, repeats[0]), jobEnd(other, last)]);
    expect(ended.map(({ status }) => status)).toEqual(['succeeded', 'succeeded']);
    expect(ended[0].updated_at < ended[1].updated_at).toBe(true);
    await eventually(async () => (await holders('heavy')).length === 0);

    const later = await one.api('exportAccount', {});
    expect(later.id).not.toBe(repeats[0].id);
    await jobEnd(one, later);
  });

  it('let others pass while they wait for something', async () => {
    const user = await app.signUp();
    const file = await upload(user);
    const waiter = await createJob(app.runtime, {
      user_id: user.id,
      service_type: 'free_space',
      entity_id: file.id,
      entity_name: 'speech',
      input: { attempt: 1, onlyIfCompleted: true },
    });
    await startJob(app.runtime, waiter);

    expect((await jobEnd(user, await user.api('exportAccount', {}))).status).toBe('succeeded');
    await eventually(async () => (await getJob(app.runtime, waiter)).run > 1);
    await user.api('cancelTranscription', file);
    expect((await jobEnd(user, waiter)).status).toBe('succeeded');
  });
});
