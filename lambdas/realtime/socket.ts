import type { APIGatewayProxyWebsocketEventV2 } from 'aws-lambda';
import { defineFunction } from '../runtime/define-function.ts';
import {
  addConnection,
  connectionsOf,
  MAX_CONNECTIONS,
  redeemTicket,
  removeConnection,
} from '../store/sockets.ts';

type SocketEvent = APIGatewayProxyWebsocketEventV2 & {
  queryStringParameters?: Record<string, string | undefined>;
};

const TICKET = /^[\w-]{1,64}$/;

/** Notes who is listening. The only message that a page sends is a ping, which needs no answer. */
export const handler = defineFunction(async (runtime, event: SocketEvent) => {
  const { eventType, connectionId } = event.requestContext;

  if (eventType === 'CONNECT') {
    // A browser can't put a header on a WebSocket, and a token in an address ends up in logs.
    const ticket = event.queryStringParameters?.ticket ?? '';
    const userId = TICKET.test(ticket) ? await redeemTicket(runtime, ticket) : undefined;
    if (!userId) return { statusCode: 401 };
    // Counted afterwards, so that many at once can't all find room.
    await addConnection(runtime, userId, connectionId);
    if ((await connectionsOf(runtime, userId)).length > MAX_CONNECTIONS) {
      await removeConnection(runtime, connectionId);
      return { statusCode: 429 };
    }
  }
  if (eventType === 'DISCONNECT') await removeConnection(runtime, connectionId);
  return { statusCode: 200 };
});
