import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { BuildJob } from '../../models/families.ts';
import { VOCABULARY_FILE } from '../manifest.ts';
import type { Manifest } from '../manifest.ts';
import { readCheckpoint } from './checkpoint.ts';
import { decoderGraph } from './decoder.ts';
import { lowerEncoderGraph, upperEncoderGraph } from './encoder.ts';

export async function buildWhisper({ from, weights, to }: BuildJob): Promise<Manifest> {
  const checkpoint = await readCheckpoint(from);
  for (const makeGraph of [lowerEncoderGraph, upperEncoderGraph, decoderGraph]) {
    const graph = await makeGraph(checkpoint, weights);
    await graph.save(to);
  }

  const { width, decoderLayers, decoderHeads, maxTokens, tokens, vocabulary } = checkpoint;
  await writeFile(join(to, VOCABULARY_FILE), JSON.stringify(vocabulary), { flush: true });
  return { width, decoderLayers, decoderHeads, maxTokens, tokens };
}
