import { ApiError } from '#core/api/errors.ts';
import { tellWorkspace } from '#lambdas/domain/access/audience.ts';
import { personOf } from '#lambdas/domain/account/profiles.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { countWithinHour } from '#lambdas/store/rate-limits.ts';

/** A tab that stays open says so 180 times. */
const AN_HOUR = 2000;

export const tellPresence: Handler<'tellPresence'> = async (
  { runtime, caller, gate },
  { id, state },
) => {
  const { workspace } = await gate.openTranscription(id);
  if (!(await countWithinHour(runtime, `presence ${gate.actorId}`, AN_HOUR))) {
    throw new ApiError('RATE_LIMITED', `Presence can be told ${AN_HOUR} times an hour.`);
  }
  await tellWorkspace(runtime, workspace, {
    type: 'presence',
    id,
    person: personOf(caller.profile),
    state,
  });
  return { success: true };
};
