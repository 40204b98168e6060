// The global through which Lambda's runtime lets a function stream its answer.
import type { ServerResponse } from 'node:http';

interface Prelude {
  statusCode: number;
  headers: Record<string, string>;
}

/** Here the stream that a function is given is the HTTP response itself. */
export function offerResponseStreams(): void {
  Object.assign(globalThis, {
    awslambda: {
      streamifyResponse: (handler: unknown) => handler,
      HttpResponseStream: {
        from: (response: ServerResponse, { statusCode, headers }: Prelude) =>
          response.writeHead(statusCode, headers),
      },
    },
  });
}
