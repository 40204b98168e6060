import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from 'aws-lambda';
import { contract, type EndpointName } from '#core/api/contract.ts';
import {
  type Endpoint,
  IDEMPOTENCY_HEADER,
  stopsForMaintenance,
  takesIdempotencyKey,
} from '#core/api/endpoint.ts';
import { ApiError, type ErrorBody } from '#core/api/errors.ts';
import { ServedFile } from '#core/api/served-file.ts';
import { MAINTENANCE } from '#core/records/app-config.ts';
import { Gate } from '../../domain/access/gate.ts';
import { isInMaintenance, isPrivate } from '../../store/app-config.ts';
import { defineFunction, type LambdaFunction } from '../define-function.ts';
import type { Runtime } from '../runtime.ts';
import { identifyCaller } from './caller.ts';
import type { Call, Handlers, LambdaName } from './handler.ts';
import { answerOnce } from './idempotency.ts';
import { InvalidInput, readInput } from './input.ts';
import { refusalFor } from './refusal.ts';

type Request = APIGatewayProxyEventV2;
type Response = APIGatewayProxyStructuredResultV2;

interface Route {
  endpoint: Endpoint;
  handle: (call: Call, input: object) => unknown;
}

function json(statusCode: number, body: string): Response {
  return {
    statusCode,
    headers: { 'content-type': 'application/json; charset=utf-8', 'cache-control': 'no-store' },
    body,
  };
}

function file({ contentType, base64, maxAgeSeconds }: ServedFile): Response {
  return {
    statusCode: 200,
    headers: { 'content-type': contentType, 'cache-control': `public, max-age=${maxAgeSeconds}` },
    body: base64,
    isBase64Encoded: true,
  };
}

async function admit(
  runtime: Runtime,
  { access, role, takesApiKey }: Endpoint,
  request: Request,
): Promise<Call> {
  if (access === 'public') return { runtime, request };
  const caller = await identifyCaller(runtime, request.headers.authorization);
  if (caller.isApiKey && !takesApiKey) {
    throw new ApiError('FORBIDDEN', "An API key can't do this. Sign in to the site instead.");
  }
  if (access === 'admin' && !caller.isAdmin) {
    throw new ApiError('FORBIDDEN', 'Only an admin can do this.');
  }
  const { id } = caller.profile;
  return role
    ? { runtime, caller, gate: new Gate(runtime, id, role) }
    : { runtime, caller, userId: id };
}

async function answer(runtime: Runtime, route: Route, request: Request): Promise<Response> {
  const { endpoint, handle } = route;
  const call = await admit(runtime, endpoint, request);
  if (endpoint.onlyIfPublic && (await isPrivate(runtime))) {
    throw new ApiError('NOT_FOUND', 'This site is private, and has no such route.');
  }
  const isAdmin = 'caller' in call && call.caller.isAdmin;
  if (stopsForMaintenance(endpoint) && !isAdmin && (await isInMaintenance(runtime))) {
    throw new ApiError('MAINTENANCE', MAINTENANCE);
  }
  const input = readInput(endpoint, request);
  if (endpoint.output === ServedFile) return file(ServedFile.parse(await handle(call, input)));

  // Parsing also drops any field that the contract doesn't promise.
  const carryOut = async (): Promise<string> =>
    JSON.stringify(endpoint.output.parse(await handle(call, input)));
  const key = takesIdempotencyKey(endpoint) ? request.headers[IDEMPOTENCY_HEADER] : undefined;
  const userId = 'caller' in call ? call.caller.profile.id : undefined;
  const body =
    key === undefined
      ? await carryOut()
      : await answerOnce(runtime, { key, userId, route: request.routeKey, input }, carryOut);
  return json(endpoint.status ?? 200, body);
}

function refuse(runtime: Runtime, request: Request, thrown: unknown): Response {
  const error = refusalFor(runtime, request, thrown);
  const field = error instanceof InvalidInput ? error.field : undefined;
  const body: ErrorBody = { success: false, code: error.code, error: error.message, field };
  return json(error.status, JSON.stringify(body));
}

/** The one wrapper: it routes, verifies the caller, validates, logs and turns errors into HTTP. */
export function serveApi<Lambda extends LambdaName>(
  handlers: Handlers<Lambda>,
): LambdaFunction<Request, Response> {
  const routes = new Map<string, Route>();
  for (const [name, handle] of Object.entries(handlers) as [EndpointName, Route['handle']][]) {
    const endpoint: Endpoint = contract[name];
    routes.set(`${endpoint.method} ${endpoint.path}`, { endpoint, handle });
  }

  return defineFunction(async (runtime, request: Request) => {
    const startedAt = Date.now();
    const route = routes.get(request.routeKey);
    const response = route
      ? await answer(runtime, route, request).catch((error: unknown) =>
          refuse(runtime, request, error),
        )
      : refuse(runtime, request, new ApiError('NOT_FOUND', 'There is no such route.'));

    runtime.log.info('Answered', {
      route: request.routeKey,
      requestId: request.requestContext.requestId,
      status: response.statusCode,
      durationMs: Date.now() - startedAt,
    });
    return response;
  });
}
