import { contract, type EndpointName, type Output, type Request } from './contract.ts';
import { type Endpoint, hasBody, IDEMPOTENCY_HEADER, pathParameters } from './endpoint.ts';
import { ApiError, ErrorBody, type ErrorCode, GatewayBody, isErrorCode } from './errors.ts';

export interface ClientOptions {
  /** The site's address. In a browser it can be left out. */
  origin?: string;
  /** Asked before every call that needs a token, since tokens are refreshed. */
  getToken: () => Promise<string | undefined>;
}

/** Calls an endpoint. It throws an ApiError for a refusal, and fetch's own error for no answer. */
export type ApiClient = <Name extends EndpointName>(
  name: Name,
  request: Request<Name>,
  options?: { signal?: AbortSignal; idempotencyKey?: string },
) => Promise<Output<Name>>;

/** Places each field of a request in the path, the query or the body. */
export function encodeRequest(
  endpoint: Endpoint,
  request: object,
): { path: string; body?: string } {
  const fields = new Map<string, unknown>(Object.entries(request));
  let path: string = endpoint.path;
  for (const name of pathParameters(endpoint)) {
    path = path.replace(`{${name}}`, encodeURIComponent(String(fields.get(name))));
    fields.delete(name);
  }
  if (hasBody(endpoint)) return { path, body: JSON.stringify(Object.fromEntries(fields)) };

  const given = [...fields].filter(([, value]) => value !== undefined && value !== null);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return { path: given.length > 0 ? `${path}?${query.toString()}` : path };
}

/** For the answers that come from the gateway, and not from one of our handlers. */
const GATEWAY_ERRORS = new Map<number, ErrorCode>([
  [401, 'NOT_AUTHENTICATED'],
  [403, 'FORBIDDEN'],
  [429, 'BUSY'],
  [502, 'BUSY'],
  [503, 'BUSY'],
  [504, 'BUSY'],
]);

async function errorFrom(response: Response): Promise<ApiError> {
  const { data: body } = ErrorBody.safeParse(await response.json().catch(() => undefined));
  if (body && isErrorCode(body.code)) return new ApiError(body.code, body.error);
  const message = body?.error ?? `The server could not answer (${response.status}). Try again.`;
  return new ApiError(GATEWAY_ERRORS.get(response.status) ?? 'INTERNAL', message);
}

const THROTTLED_STATUSES = [429, 503];
const THROTTLED_WAITS_MS = [200, 600, 1800];

/** The gateway's own refusal for want of room. No function has seen such a request. */
async function isThrottled(response: Response): Promise<boolean> {
  if (!THROTTLED_STATUSES.includes(response.status)) return false;
  const body: unknown = await response
    .clone()
    .json()
    .catch(() => undefined);
  return GatewayBody.safeParse(body).success;
}

async function sendWhenThereIsRoom(send: () => Promise<Response>): Promise<Response> {
  for (const waitMs of THROTTLED_WAITS_MS) {
    const response = await send();
    if (!(await isThrottled(response))) return response;
    await new Promise((resolve) => setTimeout(resolve, waitMs * (0.5 + Math.random())));
  }
  return send();
}

export function createApiClient({ origin = '', getToken }: ClientOptions): ApiClient {
  return async (name, request, { signal, idempotencyKey } = {}) => {
    const endpoint: Endpoint = contract[name];
    const { path, body } = encodeRequest(endpoint, request);

    const headers = new Headers();
    const token = endpoint.access === 'public' ? undefined : await getToken();
    if (token !== undefined) headers.set('authorization', `Bearer ${token}`);
    if (body !== undefined) headers.set('content-type', 'application/json');
    if (idempotencyKey !== undefined) headers.set(IDEMPOTENCY_HEADER, idempotencyKey);

    const response = await sendWhenThereIsRoom(() =>
      fetch(origin + path, { method: endpoint.method, headers, body, signal }),
    );
    if (!response.ok) throw await errorFrom(response);
    return endpoint.output.parse(await response.json()) as Output<typeof name>;
  };
}
