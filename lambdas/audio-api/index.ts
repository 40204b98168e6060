// OpenAI's audio API. It has an address of its own, since API Gateway neither streams nor waits.
import { randomUUID } from 'node:crypto';
import { ApiError } from '#core/api/errors.ts';
import { jsonAnswer } from '#core/audio-api/answers.ts';
import { asOpenAiError } from '#core/audio-api/errors.ts';
import { AUDIO_API_PATH } from '#core/audio-api/limits.ts';
import { Gate } from '../domain/access/gate.ts';
import { identifyCaller } from '../runtime/api/caller.ts';
import { refusalFor } from '../runtime/api/refusal.ts';
import { defineStreamingFunction, type Exchange } from '../runtime/define-streaming-function.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { transcribe, waitAgain } from './attend.ts';
import { type AudioCall, COMMON_HEADERS, type Reply } from './call.ts';
import { getModel, listModels } from './models.ts';

const RETRY_AFTER_SECONDS = 15;

/** It gives no reply if it has streamed one, or if the client has gone. */
type Route = (call: AudioCall, parameter: string) => Promise<Reply | undefined> | Reply;

const ROUTES: [RegExp, Route][] = [
  [/^POST \/audio\/transcriptions$/, (call) => transcribe(call, 'accurate')],
  [/^POST \/audio\/translations$/, (call) => transcribe(call, 'translation')],
  [/^GET \/audio\/transcriptions\/(\w{1,64})$/, waitAgain],
  [/^GET \/models$/, listModels],
  [/^GET \/models\/(.+)$/, (_call, id) => getModel(id)],
];

function preflight({ request }: Exchange): Reply {
  const headers = {
    'access-control-allow-methods': 'GET, POST',
    'access-control-allow-headers': request.headers['access-control-request-headers'] ?? '*',
  };
  return { status: 200, answer: jsonAnswer({}), headers };
}

/** The usual message speaks of signing in, to someone who has left OpenAI's key in place. */
function blameTheKey(error: unknown): never {
  if (!(error instanceof ApiError && error.code === 'NOT_AUTHENTICATED')) throw error;
  const message =
    "This API key is missing, wrong or revoked. Make one on this site's Integrations page.";
  throw new ApiError('NOT_AUTHENTICATED', message);
}

async function replyTo(runtime: Runtime, exchange: Exchange): Promise<Reply | undefined> {
  const arrivedAt = Date.now();
  const { rawPath, headers, requestContext } = exchange.request;
  const { method } = requestContext.http;
  if (method === 'OPTIONS') return preflight(exchange);

  const asked = `${method} ${rawPath.slice(AUDIO_API_PATH.length).replace(/\/+/g, '/').replace(/\/$/, '')}`;
  const [pattern, route] = ROUTES.find(([each]) => each.test(asked)) ?? [];
  if (!pattern || !route) {
    const message = "Of OpenAI's API, only transcriptions, translations and models are here.";
    throw new ApiError('NOT_FOUND', message);
  }
  const caller = await identifyCaller(runtime, headers.authorization).catch(blameTheKey);
  const gate = new Gate(runtime, caller.profile.id, 'editor');
  const call = { ...exchange, runtime, id: randomUUID(), arrivedAt, caller, gate };
  return route(call, pattern.exec(asked)?.[1] ?? '');
}

function refusal(error: ApiError): Reply {
  const { status, body, isWorthRetrying } = asOpenAiError(error);
  const headers = {
    'x-should-retry': String(isWorthRetrying),
    ...(error.code === 'RATE_LIMITED' && { 'retry-after': String(RETRY_AFTER_SECONDS) }),
  };
  return { status, answer: jsonAnswer(body), headers };
}

export const handler = defineStreamingFunction(async (runtime, exchange) => {
  const { request } = exchange;
  const { requestId } = request.requestContext;
  let hasResponded = false;
  const respond: Exchange['respond'] = (status, headers) => {
    hasResponded = true;
    runtime.log.info('Answered', { route: request.rawPath, requestId, status });
    return exchange.respond(status, { ...headers, 'x-request-id': requestId });
  };

  const reply = await replyTo(runtime, { ...exchange, respond }).catch((error: unknown) => {
    const refused = refusal(refusalFor(runtime, request, error));
    return hasResponded ? undefined : refused;
  });
  if (!reply) return;
  const { status, headers, answer } = reply;
  const write = respond(status, {
    ...COMMON_HEADERS,
    ...headers,
    'content-type': answer.contentType,
  });
  // Lambda drops the status and the headers of an answer that has no body.
  write(answer.body || '\n');
});
