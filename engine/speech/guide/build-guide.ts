import type { BuildJob } from '../models/families.ts';
import type { Safetensors } from '../models/safetensors.ts';
import { Graph } from '../onnx/graph.ts';
import type { Value } from '../onnx/graph.ts';
import { Layers, embed, rowwiseLinear } from '../onnx/layers.ts';
import { buildWhisper } from '../whisper/build/build-whisper.ts';
import { readCheckpoint } from '../whisper/build/checkpoint.ts';
import type { Checkpoint } from '../whisper/build/checkpoint.ts';
import { audioInputs, crossAttention } from '../whisper/build/cross-attention.ts';
import { agreement, feedForward } from '../whisper/build/decoder.ts';
import type { Manifest } from '../whisper/manifest.ts';

async function causalAttention(layers: Layers, input: Value, heads: number): Promise<Value> {
  const { graph } = layers;
  const project = async (name: string, value = input): Promise<Value> =>
    rowwiseLinear(graph, value, await layers.read(name));
  const projections = [await project('q_proj'), await project('k_proj'), await project('v_proj')];
  const mixed = graph.op('com.microsoft.MultiHeadAttention', projections, {
    num_heads: heads,
    unidirectional: 1,
  });
  return project('out_proj', mixed);
}

/**
 * Whisper's decoder, reading a whole text at once and writing nothing.
 *
 * In: `tokens` [1, count], and the encoder's outputs for one window.
 * Out: the alignment heads' `attention` [count, 1, frames] after each token.
 */
async function alignerGraph(checkpoint: Checkpoint, weights: Safetensors): Promise<Graph> {
  const { alignmentHeads, decoderHeads } = checkpoint;
  const graph = new Graph('aligner');
  const decoder = new Layers(graph, weights, 'model.decoder');
  const audio = audioInputs(graph);
  const tokens = graph.input('tokens', 'int32');
  const count = graph.op('Shape', [tokens], { start: 1 });
  const byToken = graph.op('Concat', [count, graph.integers(decoderHeads, -1)], { axis: 0 });

  const positions = await decoder.constant('embed_positions.weight');
  let state = graph.op('Add', [
    embed(graph, tokens, await decoder.read('embed_tokens')),
    graph.op('Slice', [positions, graph.integers(0), count]),
  ]);

  const alignment: Value[] = [];
  const lastLayer = Math.max(...alignmentHeads.map(({ layer }) => layer));
  for (let index = 0; index <= lastLayer; index++) {
    const layer = decoder.within(`layers.${index}`);
    const forSelf = await layer.norm('self_attn_layer_norm', state);
    const self = await causalAttention(layer.within('self_attn'), forSelf, decoderHeads);
    state = graph.op('Add', [state, self]);

    const forCross = await layer.norm('encoder_attn_layer_norm', state);
    const cross = await crossAttention(layer.within('encoder_attn'), forCross, audio, checkpoint);
    const heads = alignmentHeads.filter((some) => some.layer === index).map(({ head }) => head);
    if (heads.length > 0) {
      const attention = graph.op('Reshape', [cross.attention, byToken]);
      alignment.push(graph.op('Gather', [attention, graph.integers(...heads)], { axis: 1 }));
    }
    if (index === lastLayer) break;

    state = graph.op('Add', [state, cross.output]);
    state = graph.op('Add', [state, await feedForward(layer, state)]);
  }
  graph.output('attention', agreement(graph, alignment));
  return graph;
}

export async function buildGuide(job: BuildJob): Promise<Manifest> {
  const manifest = await buildWhisper(job);
  const aligner = await alignerGraph(await readCheckpoint(job.from), job.weights);
  await aligner.save(job.to);
  return manifest;
}
