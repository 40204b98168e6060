import type { IncomingMessage, ServerResponse } from 'node:http';
import { AwsError } from './errors.ts';

/** Answers one request. It never rejects, and expects `request.url` as the client sent it. */
export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

export interface Target {
  /** Still percent-encoded. */
  path: string;
  query: URLSearchParams;
}

/** Splits the address by hand, because `new URL` would resolve the `..` that a key may hold. */
export function requestTarget(request: IncomingMessage): Target {
  const url = request.url ?? '/';
  const mark = url.indexOf('?');
  if (mark < 0) return { path: url, query: new URLSearchParams() };
  return { path: url.slice(0, mark), query: new URLSearchParams(url.slice(mark + 1)) };
}

export function header(request: IncomingMessage, name: string): string | undefined {
  return Object.hasOwn(request.headers, name) ? String(request.headers[name]) : undefined;
}

/** RFC 3986 encoding, which is stricter than `encodeURIComponent`. */
export function percentEncode(text: string): string {
  return encodeURIComponent(text).replace(
    /[!'()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

export function percentDecode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new AwsError('InvalidURI', "Couldn't parse the specified URI.");
  }
}
