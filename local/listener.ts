import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { printFault } from './aws/errors.ts';
import { type Handler, requestTarget } from './aws/http.ts';
import { StartupError } from './startup-error.ts';

export interface Routes {
  /** By the first segment of the path, such as `/_s3`. */
  mounts: Record<string, Handler>;
  otherwise: Handler;
  /** Before each request is handled. */
  delayMs?: number;
  upgrade?: (request: IncomingMessage, stream: Duplex, head: Buffer) => Promise<void>;
}

const LISTEN_PROBLEMS = new Map([
  ['EADDRINUSE', 'is in use. Choose another with --port.'],
  ['EACCES', 'needs rights that this user lacks. Choose another with --port.'],
  ['EADDRNOTAVAIL', "isn't an address of this machine. Check --host."],
  ['ENOTFOUND', "isn't an address of this machine. Check --host."],
]);

/** Longer than a client keeps an idle connection, so that it never writes to one as it closes. */
const KEEP_ALIVE_MS = 10 * 60_000;

const HEADERS_WITHIN_MS = 20_000;
const MAX_HEADER_KB = 16;
/** For a client that is refused to finish sending. Closing under it would lose the refusal. */
const LINGER_MS = 5000;

function refusalOf({ code }: NodeJS.ErrnoException): [status: number, message: string] {
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') return [408, 'The headers took too long to arrive.'];
  if (code !== 'HPE_HEADER_OVERFLOW') return [400, 'This is not an HTTP request.'];
  return [431, `A request's address and headers are at most ${MAX_HEADER_KB} KB together.`];
}

/** Node calls this again for whatever more arrives. */
function refuseUnreadable(error: Error, stream: Duplex): void {
  if (stream.writableEnded) return;
  if (!stream.writable) return void stream.destroy();

  const [status, message] = refusalOf(error);
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'content-type: application/json',
    'connection: close',
  ];
  stream.end([...head, '', JSON.stringify({ message })].join('\r\n'));
  setTimeout(() => stream.destroy(), LINGER_MS).unref();
}

/** A port that is taken first, since services need its address, and that answers once they run. */
export class Listener {
  private readonly routes: Promise<Routes>;
  serve!: (routes: Routes) => void;

  // Whoever reads a body watches for it to stall.
  private readonly server: Server = createServer({
    requestTimeout: 0,
    headersTimeout: HEADERS_WITHIN_MS,
    connectionsCheckingInterval: HEADERS_WITHIN_MS / 4,
    maxHeaderSize: MAX_HEADER_KB * 1024,
    keepAliveTimeout: KEEP_ALIVE_MS,
  });

  private constructor() {
    this.routes = new Promise((resolve) => (this.serve = resolve));

    this.server.on('request', (request, response) => {
      const mount = `/${requestTarget(request).path.split('/')[1] ?? ''}`;
      this.routes
        .then(async ({ mounts, otherwise, delayMs }) => {
          if (delayMs) await sleep(delayMs);
          return (mounts[mount] ?? otherwise)(request, response);
        })
        .catch((error: unknown) => {
          printFault(error);
          response.destroy();
        });
    });
    this.server.on('clientError', refuseUnreadable);
    this.server.on('upgrade', (request, stream, head) => {
      stream.on('error', () => stream.destroy());
      void this.routes.then(async ({ upgrade }) => {
        if (upgrade) await upgrade(request, stream, head);
        else stream.destroy();
      });
    });
  }

  static async open(host: string, port: number): Promise<Listener> {
    const listener = new Listener();
    try {
      await once(listener.server.listen(port, host), 'listening');
    } catch (error) {
      const problem = LISTEN_PROBLEMS.get((error as NodeJS.ErrnoException).code ?? '');
      throw problem ? new StartupError(`${host}:${port} ${problem}`) : error;
    }
    return listener;
  }

  /** Where this machine reaches it. */
  get origin(): string {
    const { address, family, port } = this.server.address() as AddressInfo;
    if (address === '0.0.0.0' || address === '::') return `http://127.0.0.1:${port}`;
    return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}
