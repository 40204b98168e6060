/** Random access to the bytes of one upload. */
export interface ByteSource extends Disposable {
  readonly size: number;
  /** Exactly `length` bytes, or fewer at the end of the file. Any failure throws. */
  read(position: number, length: number): Promise<Buffer>;
}

export function readTail(bytes: ByteSource, length: number): Promise<Buffer> {
  return bytes.read(Math.max(0, bytes.size - length), length);
}

/** The bytes from `start`, and before `end`. */
export function slice(bytes: ByteSource, start: number, end = Infinity): ByteSource {
  const size = Math.min(end, bytes.size) - start;
  return {
    size,
    read: (position, length) =>
      bytes.read(start + position, Math.max(0, Math.min(length, size - position))),
    [Symbol.dispose]: () => bytes[Symbol.dispose](),
  };
}

/** Reads as if `patch` had been written at `patchAt`. */
export function overwrite(bytes: ByteSource, patchAt: number, patch: Buffer): ByteSource {
  return {
    size: bytes.size,
    async read(position, length) {
      const result = await bytes.read(position, length);
      const offset = patchAt - position;
      if (offset > -patch.length) patch.copy(result, Math.max(0, offset), Math.max(0, -offset));
      return result;
    },
    [Symbol.dispose]: () => bytes[Symbol.dispose](),
  };
}
