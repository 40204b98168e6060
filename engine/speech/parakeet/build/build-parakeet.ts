import type { BuildJob } from '../../models/families.ts';
import type { Manifest } from '../manifest.ts';
import { readCheckpoint } from './checkpoint.ts';
import { decoderGraph } from './decoder.ts';
import { frontGraph, lowerEncoderGraph, upperEncoderGraph } from './encoder.ts';

export async function buildParakeet({ from, weights, to }: BuildJob): Promise<Manifest> {
  const checkpoint = await readCheckpoint(from);
  for (const makeGraph of [frontGraph, lowerEncoderGraph, upperEncoderGraph, decoderGraph]) {
    const graph = await makeGraph(checkpoint, weights);
    await graph.save(to);
  }
  const { width, decoderWidth, decoderLayers, durations, pieces } = checkpoint;
  return { width, decoderWidth, decoderLayers, durations, pieces };
}
