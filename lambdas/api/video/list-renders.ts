import { limitsOfUser } from '#lambdas/domain/account/plans.ts';
import { findRecord } from '#lambdas/domain/transcription/find.ts';
import { rendersLeft } from '#lambdas/domain/video/allowance.ts';
import { renderOf } from '#lambdas/domain/video/renders.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getRenderEntries } from '#lambdas/store/renders.ts';

const MOST_LISTED = 30;

export const listRenders: Handler<'listRenders'> = async ({ runtime, userId }, { id }) => {
  await findRecord(runtime, { user_id: userId, id });
  const entries = await getRenderEntries(runtime, userId);
  const own = entries.filter((entry) => entry.transcription_id === id && !entry.is_removed);
  const renders = await Promise.all(
    own.slice(-MOST_LISTED).map((entry) => renderOf(runtime, userId, entry)),
  );
  const limits = await limitsOfUser(runtime, userId);
  return {
    renders: renders.filter((render) => render !== undefined).reverse(),
    leftToday: rendersLeft(entries, limits),
    maxMinutes: limits.max_render_minutes,
  };
};
