import { afterAll, expect } from 'vitest';
import type { Lane } from '#core/deployment/lanes.ts';
import { isJobOver } from '#core/records/service-job.ts';
import { takeSlot } from '#lambdas/store/queue.ts';
import { type App, startApp } from '#test/support/app.ts';
import { eventually, type User } from '#test/support/user.ts';

/** One app for a file of tests. */
export async function useApp(options?: Parameters<typeof startApp>[0]) {
  const app = await startApp(options);
  afterAll(() => app.stop());
  return app;
}

export function expectRefusal(call: Promise<unknown>, code: string, message?: string | RegExp) {
  const text = typeof message === 'string' ? message : expect.stringMatching(message ?? '');
  return expect(call).rejects.toMatchObject({ code, message: text });
}

/** The code that each of several racing calls ended with, sorted. */
export async function outcomesOf(calls: Promise<unknown>[]): Promise<string[]> {
  const settled = await Promise.allSettled(calls);
  return settled.map((call) => (call.status === 'fulfilled' ? 'ok' : call.reason.code)).sort();
}

export function jobEnd(user: User, { id }: { id: string }) {
  return eventually(async () => {
    const job = await user.api('getJob', { id });
    return isJobOver(job) && job;
  });
}

export async function download({ url }: { url: string }) {
  return (await fetch(url)).text();
}

/** Holds a lane's only slot, until a sweep finds that the holder isn't wanted. */
export async function blockLane(
  { runtime }: App,
  lane: Lane,
  holder = { user_id: 'nobody', id: 'nothing' },
) {
  await takeSlot(runtime, lane, { ...holder, attempt: 1, position: '' }, 1);
}
