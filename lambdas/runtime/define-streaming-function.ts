// https://docs.aws.amazon.com/lambda/latest/dg/config-rs-write-functions.html
import type { Writable } from 'node:stream';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { type Environment, Runtime } from './runtime.ts';

/** One request to a function's own address, and the way to answer it. */
export interface Exchange {
  request: APIGatewayProxyEventV2;
  /** Lambda never says that a client has gone, so on AWS this doesn't fire. */
  hungUp: AbortSignal;
  /** Sends the status and the headers, and gives a function that sends a piece of the body. */
  respond: (statusCode: number, headers: Record<string, string>) => (text: string) => void;
}

type Handler = (request: APIGatewayProxyEventV2, stream: Writable) => Promise<void>;

/** Like `defineFunction`, for a function that answers piece by piece. */
export function defineStreamingFunction(
  handle: (runtime: Runtime, exchange: Exchange) => Promise<void>,
): Handler & { withEnvironment: (environment: Environment) => Handler } {
  const withEnvironment = (environment: Environment): Handler => {
    let runtime: Runtime | undefined;
    return async (request, stream) => {
      const connection = new AbortController();
      if (stream.destroyed) connection.abort();
      stream.once('close', () => connection.abort());

      const respond: Exchange['respond'] = (statusCode, headers) => {
        const body = awslambda.HttpResponseStream.from(stream, { statusCode, headers });
        return (text) => void body.write(text);
      };
      try {
        runtime ??= new Runtime(environment);
        await handle(runtime, { request, hungUp: connection.signal, respond });
      } finally {
        stream.end();
      }
    };
  };
  const handler = withEnvironment(process.env);
  // It marks the function that it is given.
  awslambda.streamifyResponse(handler);
  return Object.assign(handler, { withEnvironment });
}
