import { open } from 'node:fs/promises';
import type { FileHandle } from 'node:fs/promises';
import { z } from 'zod';

// https://github.com/huggingface/safetensors#format
const LENGTH_BYTES = 8;
const MAX_HEADER_BYTES = 100_000_000;

const Entry = z.object({
  dtype: z.enum(['F32', 'F16', 'BF16']),
  shape: z.array(z.number()),
  data_offsets: z.tuple([z.number(), z.number()]),
});
type Entry = z.infer<typeof Entry>;

export interface Weights {
  values: Float32Array;
  shape: number[];
}

function fromHalf(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >> 10) & 0x1f;
  const fraction = (bits & 0x3ff) / 0x400;
  return sign * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15));
}

let halves: Float32Array | undefined;

function toFloats(bytes: ArrayBuffer, type: Entry['dtype']): Float32Array {
  if (type === 'F32') return new Float32Array(bytes);
  const widened = new Uint32Array(new Uint16Array(bytes));
  if (type === 'BF16') return new Float32Array(widened.map((bits) => bits << 16).buffer);
  const table = (halves ??= Float32Array.from({ length: 0x10000 }, (_, bits) => fromHalf(bits)));
  return new Float32Array(widened).map((bits) => table[bits] ?? 0);
}

async function readExactly(file: FileHandle, start: number, length: number): Promise<ArrayBuffer> {
  const bytes = new Uint8Array(length);
  const { bytesRead } = await file.read(bytes, 0, length, start);
  if (bytesRead < length) throw new Error('the weights file is cut short');
  return bytes.buffer;
}

/** A weights file, read one tensor at a time. */
export class Safetensors {
  private constructor(
    private readonly file: FileHandle,
    private readonly header: Record<string, unknown>,
    private readonly dataStart: number,
    private readonly onRead: (bytes: number) => void,
  ) {}

  static async open(path: string, onRead: (bytes: number) => void): Promise<Safetensors> {
    const file = await open(path);
    try {
      const prefix = new DataView(await readExactly(file, 0, LENGTH_BYTES));
      const length = Number(prefix.getBigUint64(0, true));
      if (length > MAX_HEADER_BYTES) throw new Error('the weights are not a safetensors file');
      const text = new TextDecoder().decode(await readExactly(file, LENGTH_BYTES, length));
      const header = z.record(z.string(), z.unknown()).parse(JSON.parse(text));
      return new Safetensors(file, header, LENGTH_BYTES + length, onRead);
    } catch (error) {
      await file.close();
      throw error;
    }
  }

  has(name: string): boolean {
    return name in this.header;
  }

  async read(name: string): Promise<Weights> {
    const entry = Entry.safeParse(this.header[name]);
    if (!entry.success) throw new Error(`the weights have no floating-point ${name}`);
    const [start, end] = entry.data.data_offsets;
    const bytes = await readExactly(this.file, this.dataStart + start, end - start);
    this.onRead(bytes.byteLength);
    return { values: toFloats(bytes, entry.data.dtype), shape: entry.data.shape };
  }

  close(): Promise<void> {
    return this.file.close();
  }
}
