import { type IncomingMessage, STATUS_CODES } from 'node:http';
import { z } from 'zod';
import { AwsError, printFault } from '../aws/errors.ts';
import { type Handler, requestTarget } from '../aws/http.ts';
import { readBody } from '../aws/request-body.ts';
import { THROTTLED } from '../lambda/errors.ts';
import { type Invoke, MAX_PAYLOAD_BYTES } from '../lambda/host.ts';
import type { Deployment } from '../templates/deployment.ts';
import { httpEvent } from './http-event.ts';
import { matchRoute, readRoutes } from './routes.ts';

const Result = z.object({
  statusCode: z.number().int(),
  headers: z.record(z.string(), z.string()).default({}),
  body: z.string().default(''),
  isBase64Encoded: z.boolean().default(false),
});
type Result = z.infer<typeof Result>;

/** The gateway's own answer, for a request that no function answered. */
function gatewayError(statusCode: number): Result {
  const body = JSON.stringify({ message: STATUS_CODES[statusCode] });
  const headers = { 'content-type': 'application/json' };
  return { statusCode, headers, body, isBase64Encoded: false };
}

function statusFor(error: unknown): number {
  if (error instanceof AwsError) return error.status;
  if (error instanceof Error && error.name === 'RequestTooLargeException') return 413;
  if (error instanceof Error && error.name === THROTTLED) return 503;
  printFault(error);
  return 500;
}

export function httpApi(deployment: Deployment, invoke: Invoke): Handler {
  const routes = readRoutes(deployment, 'HTTP');

  async function answer(request: IncomingMessage): Promise<Result> {
    const match = matchRoute(routes, request.method ?? '', requestTarget(request).path);
    if (!match) return gatewayError(404);
    const body = await readBody(request, MAX_PAYLOAD_BYTES);
    return Result.parse(await invoke(match.functionArn, httpEvent(request, match, body)));
  }

  return async (request, response) => {
    const result = await answer(request).catch((error: unknown) => gatewayError(statusFor(error)));
    const body = Buffer.from(result.body, result.isBase64Encoded ? 'base64' : 'utf8');
    response.writeHead(result.statusCode, { ...result.headers, 'content-length': body.length });
    response.end(body);
  };
}
