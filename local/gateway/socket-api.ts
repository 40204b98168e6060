import { randomUUID } from 'node:crypto';
import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { AwsError, printFault, toAwsError } from '../aws/errors.ts';
import { type Handler, percentDecode, requestTarget } from '../aws/http.ts';
import { readBody } from '../aws/request-body.ts';
import { sendJsonError } from '../aws/json-service.ts';
import { type Credentials, verifySignature } from '../aws/signature.ts';
import type { Invoke } from '../lambda/host.ts';
import type { Deployment } from '../templates/deployment.ts';
import { queryParameters } from './http-event.ts';
import { readRoutes } from './routes.ts';

// API Gateway's limits.
const MAX_MESSAGE_BYTES = 128 * 1024;
const MAX_IDLE_MS = 10 * 60_000;
const MAX_AGE_MS = 2 * 3600_000;

const GOING_AWAY = 1001;
const ROUTE_KEYS = { CONNECT: '$connect', MESSAGE: '$default', DISCONNECT: '$disconnect' };

const Result = z.object({ statusCode: z.number() });

/** API Gateway's WebSocket API: browsers connect to it, and functions post to them through it. */
export class SocketApi {
  private readonly routes: Map<string, string>;
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  private readonly connections = new Map<string, WebSocket>();

  constructor(
    deployment: Deployment,
    private readonly invoke: Invoke,
    private readonly credentials: Credentials,
  ) {
    this.routes = readRoutes(deployment, 'WEBSOCKET');
  }

  /** The handshake is completed only if the `$connect` route agrees. */
  async upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    const id = randomUUID();
    const queryStringParameters = queryParameters(requestTarget(request).query);
    const status = await this.tell('CONNECT', id, { queryStringParameters });
    if (status === 200) {
      this.server.handleUpgrade(request, stream, head, (socket) => this.keep(id, socket));
    } else {
      stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}\r\nConnection: close\r\n\r\n`);
    }
  }

  /** `POST …/@connections/ID`. */
  readonly handleManagement: Handler = async (request, response) => {
    try {
      const body = await readBody(request, MAX_MESSAGE_BYTES);
      verifySignature(request, { credentials: this.credentials, service: 'execute-api', body });
      const id = percentDecode(requestTarget(request).path.split('/').at(-1) ?? '');
      const socket = this.connections.get(id);
      if (!socket) throw new AwsError('GoneException', 'The connection is gone.', 410);
      socket.send(body.toString());
      response.end();
    } catch (error) {
      sendJsonError(response, toAwsError(error, printFault));
    }
  };

  /** As on AWS, `$disconnect` is best effort: a server that stops doesn't send it. */
  close(): void {
    const sockets = [...this.connections.values()];
    this.connections.clear();
    for (const socket of sockets) socket.terminate();
  }

  private keep(id: string, socket: WebSocket): void {
    this.connections.set(id, socket);
    const hangUp = (): void => socket.close(GOING_AWAY);
    const idle = setTimeout(hangUp, MAX_IDLE_MS);
    const age = setTimeout(hangUp, MAX_AGE_MS);

    socket.on('message', (message: Buffer) => {
      idle.refresh();
      void this.tell('MESSAGE', id, { body: message.toString() });
    });
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      clearTimeout(idle);
      clearTimeout(age);
      if (this.connections.delete(id)) void this.tell('DISCONNECT', id, {});
    });
  }

  /** Gives the status that the route's function answers with. */
  private async tell(
    eventType: keyof typeof ROUTE_KEYS,
    connectionId: string,
    fields: object,
  ): Promise<number> {
    const routeKey = ROUTE_KEYS[eventType];
    const arn = this.routes.get(routeKey);
    if (!arn) return 200;
    try {
      const requestContext = { routeKey, eventType, connectionId, requestId: randomUUID() };
      return Result.parse(await this.invoke(arn, { ...fields, requestContext })).statusCode;
    } catch (error) {
      printFault(error);
      return 502;
    }
  }
}
