// Notes each AWS call that an HTTP server in this process receives, with the function that signed
// it. Plain JavaScript, since it is loaded into the app's own process with `--import`.
import { subscribe } from 'node:diagnostics_channel';
import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { actionsOf } from './actions.js';

export const RECORD = fileURLToPath(new URL('../../test-results/aws-calls.jsonl', import.meta.url));

const noted = new Set();

export function note(entry) {
  const line = JSON.stringify(entry);
  if (noted.has(line)) return;
  noted.add(line);
  mkdirSync(dirname(RECORD), { recursive: true });
  appendFileSync(RECORD, `${line}\n`);
}

/** Locally, a function's access key is its id. A signed address carries it too. */
function signerOf(request, url) {
  const header = /Credential=([^,]+)/.exec(request.headers.authorization ?? '')?.[1];
  const [caller, , , service] = (header ?? url.searchParams.get('X-Amz-Credential') ?? '').split(
    '/',
  );
  return { caller, service };
}

/** Copies the body as it arrives, without starting to read it. */
function copyOfBody(request) {
  const chunks = [];
  const push = request.push.bind(request);
  request.push = (chunk) => {
    if (chunk && request.method === 'POST') chunks.push(chunk);
    return push(chunk);
  };
  return () => Buffer.concat(chunks).toString();
}

/** Makes the thousands of calls that differ only by ids into one. */
const withoutIds = (resource) =>
  resource.replace(/\b([\dA-Z]{26}|[\da-f]{8}-[\da-f-]{27})\b/g, 'ID');

subscribe('http.server.request.start', ({ request, response }) => {
  if (!URL.canParse(request.url, 'http://here')) return;
  const url = new URL(request.url, 'http://here');
  const { caller, service } = signerOf(request, url);
  if (!service || request.method === 'OPTIONS') return;

  const body = copyOfBody(request);
  response.once('finish', () => {
    const { statusCode: status } = response;
    // Those are tests that tamper with a signed address.
    if (status === 403) return;
    const call = { service, url, status, method: request.method, headers: request.headers };
    for (const [action, resource, partition] of actionsOf({ ...call, body: body() })) {
      note({ caller, action, resource: withoutIds(resource), partition });
    }
  });
});
