import {
  ApiGatewayManagementApiClient,
  PostToConnectionCommand,
} from '@aws-sdk/client-apigatewaymanagementapi';
import type { PushMessage } from '#core/api/realtime.ts';
import { isNamed } from '../runtime/errors.ts';
import { perRuntime, type Runtime } from '../runtime/runtime.ts';
import { type Connection, connectionsOf, removeConnection } from '../store/sockets.ts';

/** API Gateway also calls a connection gone while it is still being opened. */
const OPENING_MS = 10_000;

const gateway = perRuntime((runtime) => {
  const config = runtime.clientConfig('APIGATEWAYMANAGEMENTAPI');
  const endpoint = config.endpoint ?? runtime.setting('SOCKET_ENDPOINT');
  return new ApiGatewayManagementApiClient({ ...config, endpoint });
});

async function post(runtime: Runtime, connection: Connection, Data: string): Promise<void> {
  try {
    await gateway(runtime).send(new PostToConnectionCommand({ ConnectionId: connection.id, Data }));
  } catch (error) {
    if (!isNamed(error, 'GoneException')) throw error;
    const mayBeOpening = Date.now() - connection.opened_at_ms < OPENING_MS;
    if (!mayBeOpening) await removeConnection(runtime, connection.id);
  }
}

/** Tells a user's open pages. It never fails the caller: a page refetches after any gap. */
export async function push(runtime: Runtime, userId: string, message: PushMessage): Promise<void> {
  try {
    const connections = await connectionsOf(runtime, userId);
    const data = JSON.stringify(message);
    await Promise.all(connections.map((connection) => post(runtime, connection, data)));
  } catch (error) {
    runtime.log.warn('Could not push an update', { error });
  }
}
