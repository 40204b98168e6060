import { stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { WEIGHTS_FILE, readCheckpoint } from './checkpoint.ts';
import { decoderGraph } from './decoder.ts';
import { lowerEncoderGraph, upperEncoderGraph } from './encoder.ts';
import { MANIFEST_FILE, VOCABULARY_FILE } from '../manifest.ts';
import type { Manifest } from '../manifest.ts';
import { Safetensors } from '../../models/safetensors.ts';

/** Turns the checkpoint in one folder into 8-bit ONNX graphs in another. */
export async function buildModel(
  { from, to, key }: { from: string; to: string; key: string },
  onBytes: (doneBytes: number, totalBytes: number) => void,
): Promise<void> {
  const checkpoint = await readCheckpoint(from);
  const weightsPath = join(from, WEIGHTS_FILE);
  const { size } = await stat(weightsPath);

  let bytesRead = 0;
  const weights = await Safetensors.open(weightsPath, (bytes) => {
    bytesRead += bytes;
    onBytes(Math.min(bytesRead, size), size);
  });
  try {
    for (const makeGraph of [lowerEncoderGraph, upperEncoderGraph, decoderGraph]) {
      const graph = await makeGraph(checkpoint, weights);
      await graph.save(to);
    }
  } finally {
    await weights.close();
  }

  const { width, decoderLayers, decoderHeads, maxTokens, tokens, vocabulary } = checkpoint;
  const manifest: Manifest = {
    key,
    width,
    decoderLayers,
    decoderHeads,
    maxTokens,
    tokens,
  };
  await writeFile(join(to, VOCABULARY_FILE), JSON.stringify(vocabulary), { flush: true });
  await writeFile(join(to, MANIFEST_FILE), JSON.stringify(manifest), { flush: true });
  onBytes(size, size);
}
