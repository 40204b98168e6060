import { ApiError } from '#core/api/errors.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import { connectionsOf, issueTicket, MAX_CONNECTIONS } from '#lambdas/store/sockets.ts';

/** A refused socket can't say why, so the limit is named here. */
export const createSocketTicket: Handler<'createSocketTicket'> = async ({ runtime, userId }) => {
  if ((await connectionsOf(runtime, userId)).length >= MAX_CONNECTIONS) {
    throw new ApiError('TOO_MANY', `An account has at most ${MAX_CONNECTIONS} sockets open.`);
  }
  return { ticket: await issueTicket(runtime, userId) };
};
