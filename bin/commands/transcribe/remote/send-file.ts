import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import pLimit from 'p-limit';
import type { ApiClient } from '#core/api/client.ts';
import { ApiError } from '#core/api/errors.ts';
import { PARTS_IN_PARALLEL } from '#core/files/parts.ts';
import { patiently } from './patience.ts';

const HEARTBEAT_MS = 60_000;

interface Sending {
  api: ApiClient;
  id: string;
  file: string;
  size: number;
  onProgress: (fraction: number) => void;
}

/** Each try signs a new address, since the last may have expired. */
async function sendPart({ api, id }: Sending, partNumber: number, body: Buffer): Promise<void> {
  const { parts } = await api('signUploadParts', { id, partNumbers: [partNumber] });
  for (const { url, headers } of parts) {
    const response = await fetch(url, { method: 'PUT', headers, body: new Uint8Array(body) });
    await response.arrayBuffer();
    if (!response.ok) throw new ApiError('BUSY', `The storage answered ${response.status}`);
  }
}

/** Sends the parts that the server lacks, and queues the file. */
export async function sendFile(sending: Sending): Promise<void> {
  const { api, id, file, size, onProgress } = sending;
  const { partSize, partCount, uploadedParts } = await patiently(() =>
    api('beginUpload', { id, size }),
  );
  const everyPart = Array.from({ length: partCount }, (_, index) => index + 1);
  const missing = everyPart.filter((number) => !uploadedParts.includes(number));
  let sent = uploadedParts.length;
  onProgress(sent / partCount);

  const limit = pLimit(PARTS_IN_PARALLEL);
  const heartbeat = setInterval(
    () => void api('keepUploadAlive', { id }).catch(() => undefined),
    HEARTBEAT_MS,
  );
  try {
    await limit.map(missing, async (number) => {
      const start = (number - 1) * partSize;
      const body = await buffer(createReadStream(file, { start, end: start + partSize - 1 }));
      await patiently(() => sendPart(sending, number, body));
      onProgress(++sent / partCount);
    });
  } finally {
    limit.clearQueue();
    clearInterval(heartbeat);
  }
  await patiently(() => api('completeUpload', { id }));
}
