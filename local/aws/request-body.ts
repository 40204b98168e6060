import type { IncomingMessage } from 'node:http';
import { AwsError } from './errors.ts';

/** A body may take any time on a slow link, so long as it keeps coming. */
const STALLED_AFTER_MS = 30_000;

/** What all unfinished bodies may hold in memory together. Small ones are not counted. */
const MOST_BYTES_HELD = 48 * 1024 * 1024;
const SMALL_BYTES = 128 * 1024;

/** The size of each unfinished body, from the one that has been silent longest. */
const unfinished = new Map<IncomingMessage, number>();

/** The request's body. A reader may stop early, and the connection can still carry its refusal. */
export async function* bodyChunks(request: IncomingMessage): AsyncGenerator<Buffer> {
  const watch = (): NodeJS.Timeout => setTimeout(() => request.destroy(), STALLED_AFTER_MS);
  let stall = watch();
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      // The time that the reader takes is not the sender's fault.
      clearTimeout(stall);
      yield chunk as Buffer;
      stall = watch();
    }
  } catch {
    throw new AwsError('IncompleteBody', 'The connection closed before the body was complete.');
  } finally {
    clearTimeout(stall);
    request.resume();
  }
}

function tooLarge(maxBytes: number): AwsError {
  return new AwsError('RequestEntityTooLarge', `The body is over ${maxBytes} bytes.`, 413);
}

/**
 * Gathers the chunks in one buffer that can shrink. So the memory of a body that is given up comes
 * back at once, where a list of its chunks would wait for a full garbage collection.
 */
export async function collect(
  chunks: AsyncIterable<Buffer>,
  maxBytes: number,
  onGrowth?: (size: number) => void,
): Promise<Buffer> {
  const small: Buffer[] = [];
  let rest: ArrayBuffer | undefined;
  let size = 0;
  try {
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > maxBytes) throw tooLarge(maxBytes);
      if (size <= SMALL_BYTES) {
        small.push(chunk);
        continue;
      }
      rest ??= new ArrayBuffer(0, { maxByteLength: maxBytes });
      rest.resize(rest.byteLength + chunk.length);
      new Uint8Array(rest).set(chunk, rest.byteLength - chunk.length);
      onGrowth?.(size);
    }
    return Buffer.concat(rest ? [...small, new Uint8Array(rest)] : small);
  } finally {
    rest?.resize(0);
  }
}

/** Makes room by closing the connections that have been silent longest. */
function hold(request: IncomingMessage, size: number): void {
  unfinished.delete(request);
  unfinished.set(request, size);

  let held = [...unfinished.values()].reduce((sum, bytes) => sum + bytes);
  for (const [silent, bytes] of unfinished) {
    if (held <= MOST_BYTES_HELD) return;
    unfinished.delete(silent);
    silent.destroy();
    held -= bytes;
  }
}

export async function readBody(request: IncomingMessage, maxBytes: number): Promise<Buffer> {
  try {
    return await collect(bodyChunks(request), maxBytes, (size) => hold(request, size));
  } finally {
    unfinished.delete(request);
  }
}
