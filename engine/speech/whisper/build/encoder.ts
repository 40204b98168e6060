import type { Checkpoint } from './checkpoint.ts';
import type { Safetensors } from '../../models/safetensors.ts';
import { ABSENT, Graph } from '../../onnx/graph.ts';
import type { Value } from '../../onnx/graph.ts';
import { Layers, activatedLinear, tensorwiseLinear, toBytes } from '../../onnx/layers.ts';
import { logMelSpectrogram } from './spectrogram.ts';

async function convolve(layers: Layers, input: Value, stride: number): Promise<Value> {
  const { graph } = layers;
  const inputs = [input, await layers.constant('weight'), await layers.constant('bias')];
  return graph.op('Gelu', [graph.op('Conv', inputs, { pads: [1, 1], strides: [stride] })]);
}

async function encoderLayer(
  layers: Layers,
  input: Value,
  heads: number,
  attentionBias = ABSENT,
): Promise<Value> {
  const { graph } = layers;
  const linear = async (name: string, value: Value): Promise<Value> =>
    tensorwiseLinear(graph, value, await layers.read(name));

  const normed = await layers.norm('self_attn_layer_norm', input);
  const projections = [
    await linear('self_attn.q_proj', normed),
    await linear('self_attn.k_proj', normed),
    await linear('self_attn.v_proj', normed),
  ];
  const mixed = graph.op(
    'com.microsoft.MultiHeadAttention',
    [...projections, ABSENT, ABSENT, attentionBias],
    { num_heads: heads },
  );
  const attended = graph.op('Add', [input, await linear('self_attn.out_proj', mixed)]);

  const widened = await linear('fc1', await layers.norm('final_layer_norm', attended));
  return graph.op('Add', [attended, activatedLinear(graph, widened, await layers.read('fc2'))]);
}

/** The encoder is cut in two this far up, where frames that sound alike are merged. */
function lowerLayers({ encoderLayers }: Checkpoint): number {
  return Math.ceil(encoderLayers / 6);
}

/**
 * The encoder's first layers.
 *
 * In: 30 s of `samples`.
 * Out: `frames` [1, 1500, width]; and `sound`, the same before they know their place or each other.
 */
export async function lowerEncoderGraph(
  checkpoint: Checkpoint,
  weights: Safetensors,
): Promise<Graph> {
  const graph = new Graph('lower-encoder');
  const layers = new Layers(graph, weights, 'model.encoder');

  const spectrogram = logMelSpectrogram(graph, graph.input('samples'), checkpoint.melBands);
  const fine = await convolve(layers.within('conv1'), spectrogram, 1);
  const sound = graph.transpose(await convolve(layers.within('conv2'), fine, 2), [0, 2, 1]);
  let state = graph.op('Add', [sound, await layers.constant('embed_positions.weight')]);
  for (let layer = 0; layer < lowerLayers(checkpoint); layer++) {
    state = await encoderLayer(layers.within(`layers.${layer}`), state, checkpoint.encoderHeads);
  }
  graph.output('sound', sound);
  graph.output('frames', state);
  return graph;
}

/**
 * The rest of the encoder.
 *
 * In: any number of `frames` [1, frames, width], and a `frameBias` [frames] that is added to the
 * scores of all attention to them.
 * Out: `audio` [1, frames, width] in bytes, also transposed as `audioByChannel`, where a frame is
 * `audioMean + audioScales * audio`.
 */
export async function upperEncoderGraph(
  checkpoint: Checkpoint,
  weights: Safetensors,
): Promise<Graph> {
  const graph = new Graph('upper-encoder');
  const layers = new Layers(graph, weights, 'model.encoder');
  const frameBias = graph.input('frameBias');
  const count = graph.op('Shape', [frameBias]);
  const square = graph.op('Concat', [graph.integers(1, 1), count, count], { axis: 0 });
  const bias = graph.op('Expand', [frameBias, square]);

  let state = graph.input('frames');
  for (let index = lowerLayers(checkpoint); index < checkpoint.encoderLayers; index++) {
    const layer = layers.within(`layers.${index}`);
    state = await encoderLayer(layer, state, checkpoint.encoderHeads, bias);
  }

  const audio = await layers.norm('layer_norm', state);
  const mean = graph.reduce('Mean', audio, 1);
  const { bytes, scales } = toBytes(graph, graph.op('Sub', [audio, mean]), 1);
  graph.output('audio', bytes, 'int8');
  graph.output('audioByChannel', graph.transpose(bytes, [0, 2, 1]), 'int8');
  graph.output('audioMean', mean);
  graph.output('audioScales', scales);
  return graph;
}
