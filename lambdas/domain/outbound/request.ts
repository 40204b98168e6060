// The only way out to an address that a user supplied.
import { isUtf8 } from 'node:buffer';
import { isIP, type LookupFunction } from 'node:net';
import { unescape } from 'node:querystring';
import { Agent, fetch, type Headers, type Response } from 'undici';
import { networkFailure, OutboundError } from './errors.ts';
import { approve, type Guard } from './guard.ts';

/** A podcast's episode often passes through five or six services that count listeners. */
const MAX_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];
const MAX_SILENCE_MS = 30_000;

export interface OutboundRequest {
  headers?: Record<string, string>;
  /** With a body it is a POST, and a redirect is its answer. Without, redirects are followed. */
  body?: string;
  /** Limits the whole exchange, the reading of the answer included. */
  signal: AbortSignal;
}

export interface Answer {
  /** Where the redirects ended. */
  url: URL;
  status: number;
  headers: Headers;
  /** Decompressed. */
  body: AsyncGenerator<Uint8Array, void>;
  /** Closes the connection, however much of the body has been read. */
  discard: () => Promise<void>;
}

/** Connects once, to addresses that the guard has approved. TLS still checks the host's name. */
function pinnedTo(addresses: string[]): Agent {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  const lookup: LookupFunction = (_name, _options, answer) => answer(null, found);
  return new Agent({
    connect: { lookup, autoSelectFamily: true },
    pipelining: 0,
    headersTimeout: MAX_SILENCE_MS,
    bodyTimeout: MAX_SILENCE_MS,
  });
}

/** A private feed's address can hold a name and a password, which `fetch` takes only as a header. */
function credentialsOf({ username, password }: URL): Record<string, string> {
  if (!username && !password) return {};
  const pair = Buffer.from(unescape(`${username}:${password}`));
  return { authorization: `Basic ${pair.toString('base64')}` };
}

/** Reads an address that was found at another. A password goes along, but only to the same origin. */
export function addressFrom(found: string, at: URL): URL {
  const url = new URL(found, at);
  if (url.origin === at.origin && !url.username && !url.password) {
    url.username = at.username;
    url.password = at.password;
  }
  return url;
}

async function* bodyOf(url: URL, response: Response): Answer['body'] {
  try {
    yield* (response.body ?? []) as AsyncIterable<Uint8Array>;
  } catch (error) {
    throw networkFailure(url, error);
  }
}

async function ask(guard: Guard, url: URL, request: OutboundRequest): Promise<Answer> {
  const dispatcher = pinnedTo(await approve(guard, url));
  const response = await fetch(url.origin + url.pathname + url.search, {
    ...request,
    method: request.body === undefined ? 'GET' : 'POST',
    headers: { 'user-agent': 'Cuewright', ...credentialsOf(url), ...request.headers },
    redirect: 'manual',
    dispatcher,
  }).catch((error: unknown) => {
    throw networkFailure(url, error);
  });
  return {
    url,
    status: response.status,
    headers: response.headers,
    body: bodyOf(url, response),
    discard: () => dispatcher.destroy(),
  };
}

/** Headers are read a byte to a character, and servers put raw UTF-8 in them. */
export function textOfHeader(value: string): string {
  const bytes = Buffer.from(value, 'latin1');
  return isUtf8(bytes) && bytes.toString('latin1') === value ? bytes.toString() : value;
}

/** Gives the answer, whatever its status. It throws an OutboundError if there is none. */
export async function requestAddress(
  guard: Guard,
  address: URL,
  request: OutboundRequest,
): Promise<Answer> {
  let url = address;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const answer = await ask(guard, url, request);
    const location = textOfHeader(answer.headers.get('location') ?? '');
    if (!location || !REDIRECTS.includes(answer.status) || request.body !== undefined) {
      return answer;
    }
    await answer.discard();
    if (!URL.canParse(location, url.href)) {
      throw new OutboundError(`${url.host} redirects to something that isn't an address.`);
    }
    url = addressFrom(location, url);
  }
  throw new OutboundError(`${address.host} redirects too many times.`);
}

/** The start of a body. The rest is never fetched. */
export async function readUpTo(body: Answer['body'], maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes >= maxBytes) break;
  }
  return Buffer.concat(chunks, Math.min(bytes, maxBytes));
}
