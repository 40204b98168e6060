import type { Checkpoint } from './checkpoint.ts';
import { ABSENT } from '../../onnx/graph.ts';
import type { Graph, Value } from '../../onnx/graph.ts';
import { blockwiseLinear, largestMagnitude } from '../../onnx/layers.ts';
import type { Layers } from '../../onnx/layers.ts';
import { quantise, transposeEach } from '../../onnx/matrix.ts';

/** The encoder's outputs, for each window of the batch. */
export interface AudioValues {
  audio: Value;
  audioByChannel: Value;
  audioMean: Value;
  audioScales: Value;
  /** Added to the scores of attention to each frame. */
  frameBias: Value;
}

export function audioInputs(graph: Graph): AudioValues {
  return {
    audio: graph.input('audio', 'int8'),
    audioByChannel: graph.input('audioByChannel', 'int8'),
    audioMean: graph.input('audioMean'),
    audioScales: graph.input('audioScales'),
    frameBias: graph.input('frameBias'),
  };
}

/** Multiplies by one matrix for each head. `values` is [heads, outputs, inputs]. */
function headwiseLinear(
  graph: Graph,
  input: Value,
  values: Float32Array,
  [heads, outputs, inputs]: [number, number, number],
): Value {
  const { integers, scales } = quantise(values, inputs);
  const byHead = graph.transpose(graph.reshape(input, [-1, heads, inputs]), [1, 0, 2]);
  const largest = largestMagnitude(graph, byHead, -1);
  const product = graph.op('com.microsoft.DynamicQuantizeMatMul', [
    graph.op('Div', [byHead, largest]),
    graph.constant(transposeEach(integers, outputs, inputs), [heads, inputs, outputs]),
    graph.constant(scales, [heads, 1, outputs]),
  ]);
  return graph.transpose(graph.op('Mul', [product, largest]), [1, 0, 2]);
}

/** Each row of `input` is rounded to its own scale, `largest`. */
function timesBytes(graph: Graph, input: Value, largest: Value, bytes: Value): Value {
  const inputs = [graph.op('Div', [input, largest]), bytes, graph.float(1), ABSENT];
  return graph.op('Mul', [graph.op('com.microsoft.DynamicQuantizeMatMul', inputs), largest]);
}

/**
 * Attends to the audio without making its keys and values.
 *
 * Since q·(K a) = (Kᵀ q)·a, and Σ p (V a) = V (Σ p a), the key and value projections can be applied
 * to the one token instead of every frame. Every layer then reads the same bytes, which stay
 * in the processor's cache: 1.2 MB a window for `small`, where keys and values would take 59 MB.
 *
 * Gives the output, and the `attention` as [windows, tokens × heads, frames].
 */
export async function crossAttention(
  layers: Layers,
  input: Value,
  { audio, audioByChannel, audioMean, audioScales, frameBias }: AudioValues,
  { width, decoderHeads: heads }: Checkpoint,
): Promise<{ output: Value; attention: Value }> {
  const { graph } = layers;
  const headWidth = width / heads;
  const [key, value] = [await layers.read('k_proj'), await layers.read('v_proj')];

  const query = blockwiseLinear(graph, input, await layers.read('q_proj'));
  const keyTransposed = transposeEach(key.weights.values, headWidth, width).map(
    (weight) => weight / Math.sqrt(headWidth),
  );
  const sought = headwiseLinear(graph, query, keyTransposed, [heads, width, headWidth]);
  const windows = graph.op('Shape', [audio], { end: 1 });
  const byWindow = graph.op('Concat', [windows, graph.integers(-1, width)], { axis: 0 });
  // The mean adds the same to every score, which softmax ignores.
  const scaled = graph.op('Mul', [graph.op('Reshape', [sought, byWindow]), audioScales]);
  const scores = timesBytes(graph, scaled, largestMagnitude(graph, scaled, -1), audioByChannel);
  const attention = graph.op('Softmax', [graph.op('Add', [scores, frameBias])]);

  // Attention too faint for a byte is rounded away, and so falls on the mean frame.
  const offset = timesBytes(graph, attention, graph.reduce('Max', attention, -1), audio);
  const heard = graph.op('Add', [graph.op('Mul', [offset, audioScales]), audioMean]);
  const valued = headwiseLinear(graph, heard, value.weights.values, [heads, headWidth, width]);
  const merged = graph.op('Reshape', [valued, graph.op('Shape', [input])]);
  const biased = value.bias ? graph.op('Add', [merged, graph.constant(value.bias)]) : merged;
  return { attention, output: blockwiseLinear(graph, biased, await layers.read('out_proj')) };
}
