import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import type { z } from 'zod';
import { type Endpoint, hasBody } from '#core/api/endpoint.ts';
import { ApiError } from '#core/api/errors.ts';
import { IN_PLAIN_WORDS } from '#core/api/plain-messages.ts';

export function rawBody({ body, isBase64Encoded }: APIGatewayProxyEventV2): Buffer {
  return Buffer.from(body ?? '', isBase64Encoded ? 'base64' : 'utf8');
}

function jsonBody(event: APIGatewayProxyEventV2): object {
  // Unlike Buffer's own decoding, this drops the byte-order mark that Windows tools write.
  const text = new TextDecoder().decode(rawBody(event));
  if (text.trim() === '') return {};
  try {
    // Half of a surrogate pair can be written in JSON, but not in a key, a header or an address.
    const parsed: unknown = JSON.parse(text, (_name, value: unknown) =>
      typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\ufffd') : value,
    );
    if (typeof parsed === 'object' && parsed !== null && !Array.isArray(parsed)) return parsed;
  } catch {
    // Answered below, like JSON that isn't an object.
  }
  throw new ApiError('INVALID_REQUEST', 'The body must be a JSON object.');
}

/** Read from the raw query, in which `+` is a space, whatever the gateway makes of it. */
function queryFields({ rawQueryString }: APIGatewayProxyEventV2): object {
  const query = new URLSearchParams(rawQueryString);
  return Object.fromEntries([...query.keys()].map((name) => [name, query.getAll(name).join(',')]));
}

/** Of a union's forms, the one that the request came closest to says best what is wrong. */
function mostTelling(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  if (issue.code !== 'invalid_union') return issue;
  const isOfThisKind = (issues: z.core.$ZodIssue[]): boolean =>
    issues.some(({ code, path }) => code !== 'invalid_type' || path.length > 0);
  const [closest] = issue.errors.filter(isOfThisKind).sort((a, b) => a.length - b.length);
  const inner = closest?.[0];
  return inner ? mostTelling({ ...inner, path: [...issue.path, ...inner.path] }) : issue;
}

export class InvalidInput extends ApiError {
  readonly field: string;

  constructor({ message, path }: z.core.$ZodIssue) {
    super('INVALID_REQUEST', message);
    this.field = path.join('.');
  }
}

/** The path's parameters with the query or the body, checked against the endpoint's schema. */
export function readInput(endpoint: Endpoint, event: APIGatewayProxyEventV2): object {
  const fields = hasBody(endpoint) ? jsonBody(event) : queryFields(event);
  const { data, error } = endpoint.input.safeParse(
    { ...fields, ...event.pathParameters },
    IN_PLAIN_WORDS,
  );
  if (data) return data;

  const [issue] = error.issues;
  const isInPath = Object.hasOwn(event.pathParameters ?? {}, issue?.path[0] ?? '');
  if (isInPath) throw new ApiError('NOT_FOUND', 'Not found');
  throw issue
    ? new InvalidInput(mostTelling(issue))
    : new ApiError('INVALID_REQUEST', 'Invalid request');
}
