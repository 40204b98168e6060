import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { FAMILIES, WEIGHTS_FILE } from './families.ts';
import { writeManifest } from './manifest.ts';
import type { ModelIdentity } from './manifest.ts';
import { Safetensors } from './safetensors.ts';

/** Turns the checkpoint in one folder into a built model in another. */
export async function buildModel(
  identity: ModelIdentity,
  { from, to }: { from: string; to: string },
  onBytes: (doneBytes: number, totalBytes: number) => void,
): Promise<void> {
  const build = await FAMILIES[identity.family].loadBuilder();
  const weightsPath = join(from, WEIGHTS_FILE);
  const { size } = await stat(weightsPath);

  let bytesRead = 0;
  const weights = await Safetensors.open(weightsPath, (bytes) => {
    bytesRead += bytes;
    onBytes(Math.min(bytesRead, size), size);
  });
  try {
    await writeManifest(to, { ...(await build({ from, weights, to })), ...identity });
  } finally {
    await weights.close();
  }
  onBytes(size, size);
}
