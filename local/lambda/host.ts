import type { ServerResponse } from 'node:http';
import { pathToFileURL } from 'node:url';
import { withTimeout } from '../cancellation.ts';
import { namedError, THROTTLED } from './errors.ts';
import type { Environment, LocalFunction } from './functions.ts';
import { offerResponseStreams } from './response-stream.ts';
import { WorkerPool, type WorkerSetup } from './worker-pool.ts';

/** Runs a function and gives its result, or rejects with an error of the name that it threw. */
export type Invoke = (arn: string, event: unknown, signal?: AbortSignal) => Promise<unknown>;

export interface FunctionHost {
  invoke: Invoke;
  /** For a function that streams its answer. Its own settings limit its size and its time. */
  stream: (arn: string, event: unknown, response: ServerResponse) => Promise<void>;
  /** Loads the functions that share this process, so that their first call is quick. */
  warmUp: () => Promise<void>;
  close: () => Promise<void>;
}

type Handler = (event: unknown, response?: ServerResponse) => Promise<unknown>;

export const MAX_PAYLOAD_BYTES = 6 * 1024 * 1024;

/** As on AWS, a payload is JSON of a limited size, and never an object that both sides share. */
function overTheWire(payload: unknown, errorName: string): unknown {
  const json = JSON.stringify(payload ?? null);
  if (Buffer.byteLength(json) > MAX_PAYLOAD_BYTES) {
    throw namedError(errorName, `A payload has at most ${MAX_PAYLOAD_BYTES} bytes.`);
  }
  return JSON.parse(json);
}

async function loadHandler({ file, environment }: LocalFunction): Promise<Handler> {
  const { handler } = (await import(pathToFileURL(file).href)) as {
    handler: { withEnvironment: (environment: Environment) => Handler };
  };
  return handler.withEnvironment(environment);
}

export function hostFunctions(
  functions: LocalFunction[],
  workerSetup: WorkerSetup,
  maxAtOnce = Infinity,
): FunctionHost {
  const byArn = new Map(functions.map((target) => [target.arn, target]));
  const handlers = new Map<LocalFunction, Promise<Handler>>();
  const workers = new WorkerPool(workerSetup);
  const running = new Set<Promise<unknown>>();
  const closing = new AbortController();
  const streams = new Set<ServerResponse>();
  let callsInProgress = 0;
  offerResponseStreams();

  function find(arn: string): LocalFunction {
    const target = byArn.get(arn);
    if (!target) throw namedError('Lambda.ResourceNotFoundException', `No function ${arn}`);
    return target;
  }

  async function counted<Result>(call: () => Promise<Result>): Promise<Result> {
    if (callsInProgress >= maxAtOnce) throw namedError(THROTTLED, 'Rate Exceeded.');
    callsInProgress++;
    return call().finally(() => callsInProgress--);
  }

  function handlerOf(target: LocalFunction): Promise<Handler> {
    const handler = handlers.get(target) ?? loadHandler(target);
    handlers.set(target, handler);
    return handler;
  }

  /** Work in this process can't be stopped. Its writes are conditional, as they must be on AWS. */
  async function runHere(target: LocalFunction, event: unknown): Promise<unknown> {
    const call = (await handlerOf(target))(event);
    running.add(call);
    return call.finally(() => running.delete(call));
  }

  return {
    async invoke(arn, payload, stopped = closing.signal) {
      const target = find(arn);
      const event = overTheWire(payload, 'RequestTooLargeException');
      const timeout = namedError('Sandbox.Timedout', `Timed out after ${target.timeoutMs} ms`);
      const result = await counted(() =>
        withTimeout(stopped, { durationMs: target.timeoutMs, timeout }, (signal) =>
          target.isHeavy ? workers.run(target, event, signal) : runHere(target, event),
        ),
      );
      return overTheWire(result, 'Function.ResponseSizeTooLarge');
    },

    async stream(arn, event, response) {
      const handler = await handlerOf(find(arn));
      streams.add(response);
      await counted(() => handler(event, response)).finally(() => streams.delete(response));
    },

    async warmUp() {
      for (const target of functions) if (!target.isHeavy) await handlerOf(target);
    },

    async close() {
      for (const response of streams) response.destroy();
      await workers.close();
      await Promise.allSettled(running);
      closing.abort();
    },
  };
}
