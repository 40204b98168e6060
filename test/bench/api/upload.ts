import { randomBytes } from 'node:crypto';
import pLimit from 'p-limit';
import { PART_BYTES, partRange, PARTS_IN_PARALLEL } from '#core/files/parts.ts';
import { startApp } from '#test/support/app.ts';
import type { User } from '#test/support/user.ts';
import { peakMbDuring } from './resources.ts';

const FILE_BYTES = 5_000_000_000;

async function uploadNoise(user: User) {
  const noise = randomBytes(PART_BYTES);
  const { id } = await user.start();
  const { partCount } = await user.api('beginUpload', { id, size: FILE_BYTES });

  await pLimit(PARTS_IN_PARALLEL).map(Array.from({ length: partCount }).keys(), async (index) => {
    const { start, end } = partRange(FILE_BYTES, index + 1);
    const { parts } = await user.api('signUploadParts', { id, partNumbers: [index + 1] });
    const response = await fetch(parts[0].url, {
      method: 'PUT',
      body: noise.subarray(0, end - start),
    });
    if (!response.ok) throw new Error(await response.text());
  });
  await user.api('completeUpload', { id });
}

export async function measureUpload() {
  const app = await startApp();
  try {
    const user = await app.signUp({ plan: 'enterprise' });
    const measured = await peakMbDuring(app.server.pid, () => uploadNoise(user));
    return [{ figure: 'Memory for a 5 GB upload, MB', limit: 300, measured }];
  } finally {
    await app.stop();
  }
}
