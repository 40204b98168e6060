import { closeSync, openSync, writeFileSync, writeSync } from 'node:fs';

const HEADER_BYTES = 44;
const SAMPLE_BYTES = 2;
const BUFFER_SAMPLES = 256 * 1024;

/** Writes mono 16-bit WAV with the plain 44-byte header, so that a time is a byte offset. */
export class WavWriter implements Disposable {
  sampleCount = 0;
  private readonly descriptor: number;
  private readonly buffer = new Int16Array(BUFFER_SAMPLES);
  private buffered = 0;

  constructor(
    path: string,
    private readonly rate: number,
  ) {
    this.descriptor = openSync(path, 'w');
    writeFileSync(this.descriptor, this.header());
  }

  write(samples: Float32Array): void {
    for (const sample of samples) {
      this.buffer[this.buffered++] = Math.round(sample * 0x7fff);
      if (this.buffered === BUFFER_SAMPLES) this.flush();
    }
    this.sampleCount += samples.length;
  }

  /** In place of `write`, for sound that comes out of order. What is never written is silence. */
  writeAt(position: number, samples: Float32Array): void {
    const data = new Int16Array(samples.length);
    for (let i = 0; i < data.length; i++) data[i] = Math.round((samples[i] ?? 0) * 0x7fff);
    writeSync(this.descriptor, data, 0, data.byteLength, HEADER_BYTES + position * SAMPLE_BYTES);
    this.sampleCount = Math.max(this.sampleCount, position + samples.length);
  }

  finish(): void {
    this.flush();
    writeSync(this.descriptor, this.header(), 0, HEADER_BYTES, 0);
  }

  private flush(): void {
    writeFileSync(this.descriptor, this.buffer.subarray(0, this.buffered));
    this.buffered = 0;
  }

  private header(): Buffer {
    const dataBytes = this.sampleCount * SAMPLE_BYTES;
    const header = Buffer.alloc(HEADER_BYTES);
    header.write('RIFF', 0);
    header.writeUInt32LE(HEADER_BYTES - 8 + dataBytes, 4);
    header.write('WAVEfmt ', 8);
    header.writeUInt32LE(16, 16); // length of the format chunk
    header.writeUInt16LE(1, 20); // integer samples
    header.writeUInt16LE(1, 22); // channels
    header.writeUInt32LE(this.rate, 24);
    header.writeUInt32LE(this.rate * SAMPLE_BYTES, 28);
    header.writeUInt16LE(SAMPLE_BYTES, 32);
    header.writeUInt16LE(8 * SAMPLE_BYTES, 34);
    header.write('data', 36);
    header.writeUInt32LE(dataBytes, 40);
    return header;
  }

  [Symbol.dispose](): void {
    closeSync(this.descriptor);
  }
}
