import type { Safetensors } from '../../models/safetensors.ts';
import { toMatrix } from '../../onnx/matrix.ts';
import { Graph } from '../../onnx/graph.ts';
import type { Value } from '../../onnx/graph.ts';
import { Layers, rowwiseLinear } from '../../onnx/layers.ts';
import { boundsOf } from './attention.ts';
import type { Checkpoint } from './checkpoint.ts';
import { conformerLayer } from './conformer.ts';
import { features } from './features.ts';

const HALVING = { strides: [2, 2], pads: [1, 1, 1, 1] };

/** Halves time and pitch three times over, and gives each frame's channels as a row. */
async function subsample(layers: Layers, bands: Value): Promise<Value> {
  const { graph } = layers;
  const weightsOf = async (index: number): Promise<Value[]> => [
    await layers.constant(`layers.${index}.weight`),
    await layers.constant(`layers.${index}.bias`),
  ];
  const channels = (await layers.tensor('layers.0.bias')).values.length;

  const picture = graph.op('Unsqueeze', [graph.transpose(bands, [0, 2, 1]), graph.integers(1)]);
  let state = graph.op('Relu', [graph.op('Conv', [picture, ...(await weightsOf(0))], HALVING)]);
  for (const index of [2, 5]) {
    const each = { ...HALVING, group: channels };
    const halved = graph.op('Conv', [state, ...(await weightsOf(index))], each);
    state = graph.op('Relu', [graph.op('Conv', [halved, ...(await weightsOf(index + 1))])]);
  }
  const rows = graph.reshape(graph.transpose(state, [0, 2, 1, 3]), [0, 0, -1]);
  return rowwiseLinear(graph, rows, await layers.read('linear'));
}

/** Layers up to here still know who is speaking. Those above care only for what is said. */
function lowerLayers({ layers }: Checkpoint): number {
  return Math.ceil(layers / 4);
}

/**
 * What comes before the encoder's layers.
 *
 * In: up to 30 s of `samples`. Out: `frames` [1, frames, width].
 */
export async function frontGraph(checkpoint: Checkpoint, weights: Safetensors): Promise<Graph> {
  const graph = new Graph('front');
  const bands = features(graph, graph.input('samples'), checkpoint.melBands);
  graph.output('frames', await subsample(new Layers(graph, weights, 'encoder.subsampling'), bands));
  return graph;
}

/**
 * The encoder's first quarter.
 *
 * In: the front's `frames`. Out: `lower`, for the upper encoder; and `voice`, the mean of that and
 * of the state two thirds of the way to it. All are [1, frames, width].
 */
export async function lowerEncoderGraph(
  checkpoint: Checkpoint,
  weights: Safetensors,
): Promise<Graph> {
  const graph = new Graph('lower-encoder');
  const layers = new Layers(graph, weights, 'encoder.layers');
  const count = lowerLayers(checkpoint);

  let state = graph.input('frames');
  let earlier = state;
  const bounds = boundsOf(graph, state, checkpoint.heads);
  for (let index = 0; index < count; index++) {
    state = await conformerLayer(layers.within(`${index}`), state, bounds, checkpoint);
    if (index < (2 * count) / 3) earlier = state;
  }
  graph.output('lower', state);
  graph.output('voice', graph.op('Mean', [earlier, state]));
  return graph;
}

/**
 * The rest of the encoder.
 *
 * In: `lower`. Out: `audio` [1, frames, decoder's width].
 */
export async function upperEncoderGraph(
  checkpoint: Checkpoint,
  weights: Safetensors,
): Promise<Graph> {
  const graph = new Graph('upper-encoder');
  const layers = new Layers(graph, weights, 'encoder.layers');

  let state = graph.input('lower');
  const bounds = boundsOf(graph, state, checkpoint.heads);
  for (let index = lowerLayers(checkpoint); index < checkpoint.layers; index++) {
    state = await conformerLayer(layers.within(`${index}`), state, bounds, checkpoint);
  }
  const projector = {
    weights: toMatrix(await weights.read('encoder_projector.weight')),
    bias: (await weights.read('encoder_projector.bias')).values,
  };
  graph.output('audio', rowwiseLinear(graph, state, projector));
  return graph;
}
