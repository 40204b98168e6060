import { limitsOfUser } from '#lambdas/domain/account/plans.ts';
import { rendersLeft } from '#lambdas/domain/video/allowance.ts';
import { renderOf } from '#lambdas/domain/video/renders.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getRenderEntries } from '#lambdas/store/renders.ts';

const MOST_LISTED = 30;

export const listRenders: Handler<'listRenders'> = async ({ runtime, gate }, { id }) => {
  const { user_id: ownerId } = (await gate.openTranscription(id)).record;
  const entries = await getRenderEntries(runtime, ownerId);
  const own = entries.filter((entry) => entry.transcription_id === id && !entry.is_removed);
  const renders = await Promise.all(
    own.slice(-MOST_LISTED).map((entry) => renderOf(runtime, ownerId, entry)),
  );
  const limits = await limitsOfUser(runtime, ownerId);
  return {
    renders: renders.filter((render) => render !== undefined).reverse(),
    leftToday: rendersLeft(entries, limits),
    maxMinutes: limits.max_render_minutes,
  };
};
