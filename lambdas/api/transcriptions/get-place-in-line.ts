import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { getLaneState, placeInQueue } from '#lambdas/store/queue.ts';

export const getPlaceInLine: Handler<'getPlaceInLine'> = async ({ runtime, gate }, { id }) => {
  const { queue_position } = (await gate.openTranscription(id)).record;
  const place = queue_position && (await placeInQueue(runtime, 'speech', queue_position));
  if (!place) return { place: null, wait_seconds: null };

  const { pace_ms } = await getLaneState(runtime, 'speech');
  return { place, wait_seconds: pace_ms ? Math.ceil((place * pace_ms) / 1000) : null };
};
