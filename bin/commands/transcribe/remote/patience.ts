import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from '#core/api/errors.ts';
import { reasonOf } from '#engine/speech/models/model-source.ts';

/** About four minutes in all, which outlasts a server's restart. */
const WAITS_SECONDS = [1, 1, 2, 4, 8, 15, 30, 60, 60, 60];

/** The server can't be reached. That says nothing about the file. */
export class ServerUnreachable extends Error {
  override readonly name = 'ServerUnreachable';

  constructor(cause: unknown) {
    const advice = 'Run the same command again to go on from here.';
    super(`The server can't be reached (${reasonOf(cause)}). ${advice}`, { cause });
  }
}

/** `fetch` throws a TypeError when there is no answer. */
function mayPass(error: unknown): boolean {
  if (error instanceof ApiError) return error.status >= 500 || error.code === 'RATE_LIMITED';
  return error instanceof TypeError || (error as Error).name === 'TimeoutError';
}

/** Tries something that can be repeated, until it is answered or refused for good. */
export async function patiently<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!mayPass(error)) throw error;
      const seconds = WAITS_SECONDS[tries];
      if (seconds === undefined) throw new ServerUnreachable(error);
      await sleep(seconds * 1000);
    }
  }
}
