// A request that waits holds a Lambda, of which a new account has ten. So only so many may wait.
import { ApiError } from '#core/api/errors.ts';
import { USE_THE_UPLOAD_API } from '#core/audio-api/limits.ts';
import { changeOpenCalls } from '../store/audio-calls.ts';
import type { AudioCall } from './call.ts';

export const RENEW_EVERY_MS = 20_000;
const HELD_FOR_MS = 3 * RENEW_EVERY_MS;

/** Takes a slot, or keeps the one that the call has. No account gets more than half of them. */
export function holdSlot({ runtime, id, gate }: AudioCall): Promise<void> {
  const most = Number(runtime.setting('AUDIO_API_CALLS'));
  const mostOfOneAccount = Math.ceil(most / 2);
  return changeOpenCalls(runtime, (calls) => {
    const others = calls.filter((call) => call.id !== id);
    const own = others.filter(({ user_id }) => user_id === gate.actorId);
    if (others.length >= most || own.length >= mostOfOneAccount) {
      const limits = `${most} for this site, and ${mostOfOneAccount} for an account`;
      const message = `Too many requests are waiting at once. The limits are ${limits}.`;
      throw new ApiError('RATE_LIMITED', `${message} ${USE_THE_UPLOAD_API}`);
    }
    const until = new Date(Date.now() + HELD_FOR_MS).toISOString();
    return [...others, { id, user_id: gate.actorId, until }];
  });
}

export function releaseSlot({ runtime, id }: AudioCall): Promise<void> {
  return changeOpenCalls(runtime, (calls) => calls.filter((call) => call.id !== id));
}
