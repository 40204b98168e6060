// The audio API's own address. Its bodies are large, so they arrive on disk and not in memory.
import { randomUUID } from 'node:crypto';
import { readFile, rm, writeFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { z } from 'zod';
import { ApiError } from '#core/api/errors.ts';
import { asOpenAiError } from '#core/audio-api/errors.ts';
import { FORM_BYTES, tooLargeMessage } from '#core/audio-api/limits.ts';
import { DISK_FULL, isDiskFull } from '#core/deployment/disk-full.ts';
import { AwsError, printFault } from '../aws/errors.ts';
import { type Handler, header } from '../aws/http.ts';
import { bodyChunks } from '../aws/request-body.ts';
import { httpEvent } from '../gateway/http-event.ts';
import type { Deployment } from '../templates/deployment.ts';
import { THROTTLED } from './errors.ts';
import type { LocalFunction } from './functions.ts';
import type { FunctionHost } from './host.ts';

const MOST_BODIES_ARRIVING = 64;
/** Bodies enter memory more slowly than the function stores them, so only a few are ever there. */
const BYTES_PER_MS = 25_000;

const Url = z.object({ TargetFunctionArn: z.string(), InvokeMode: z.literal('RESPONSE_STREAM') });

interface Setup {
  deployment: Deployment;
  functions: LocalFunction[];
  host: FunctionHost;
  scratch: string;
}

function refusalFor(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof AwsError) return new ApiError('INVALID_REQUEST', error.message);
  if (isDiskFull(error)) return new ApiError('BUSY', DISK_FULL);
  if ((error as Error).name === THROTTLED) return new ApiError('RATE_LIMITED', 'Rate exceeded.');
  printFault(error);
  return new ApiError('INTERNAL', 'Something went wrong on our side. Try again.');
}

function refuse(response: ServerResponse, error: unknown): void {
  const { status, body } = asOpenAiError(refusalFor(error));
  if (response.headersSent) response.destroy();
  else response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

export function functionUrl({ deployment, functions, host, scratch }: Setup): Handler {
  const { TargetFunctionArn: functionArn } = deployment.only('AWS::Lambda::Url', Url).properties;
  const { environment } = functions.find(({ arn }) => arn === functionArn) ?? {};
  const maxFileBytes = Number(environment?.AUDIO_API_MAX_BYTES);
  const inTurn = pLimit(1);
  let arriving = 0;

  function requireRoomFor(bytes: number): void {
    if (bytes <= maxFileBytes + FORM_BYTES) return;
    throw new ApiError('FILE_TOO_LARGE', tooLargeMessage(maxFileBytes));
  }

  async function* withinLimit(request: IncomingMessage): AsyncGenerator<Buffer> {
    let bytes = 0;
    for await (const chunk of bodyChunks(request)) {
      requireRoomFor((bytes += chunk.length));
      yield chunk;
    }
  }

  function readInTurn(path: string): Promise<Buffer> {
    const body = inTurn(() => readFile(path));
    void inTurn(async () => sleep((await body.catch(() => '')).length / BYTES_PER_MS));
    return body;
  }

  async function receive(request: IncomingMessage): Promise<object> {
    requireRoomFor(Number(header(request, 'content-length') ?? 0));
    if (arriving >= MOST_BODIES_ARRIVING) {
      throw new ApiError('RATE_LIMITED', `At most ${MOST_BODIES_ARRIVING} files arrive at once.`);
    }
    const path = join(scratch, randomUUID());
    arriving++;
    try {
      await writeFile(path, withinLimit(request));
      const route = { routeKey: '$default', functionArn, parameters: [] };
      return httpEvent(request, route, await readInTurn(path));
    } finally {
      arriving--;
      await rm(path, { force: true });
    }
  }

  return async (request, response) => {
    try {
      await host.stream(functionArn, await receive(request), response);
    } catch (error) {
      refuse(response, error);
    }
  };
}
