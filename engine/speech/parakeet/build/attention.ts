/** Self-attention by relative position, as in Transformer-XL: https://arxiv.org/abs/1901.02860 */
import { ABSENT } from '../../onnx/graph.ts';
import type { Graph, Value } from '../../onnx/graph.ts';
import { tensorwiseLinear } from '../../onnx/layers.ts';
import type { Layers } from '../../onnx/layers.ts';
import type { Matrix } from '../../onnx/matrix.ts';
import { multiply } from '../../onnx/multiply.ts';
import { MAX_FRAMES } from '../manifest.ts';
import type { Checkpoint } from './checkpoint.ts';

const LONGEST_WAVE = 10_000;

/** Where to slice for a window of any length, which all layers share. */
export interface Bounds {
  frames: Value;
  /** The window's part of the position table. */
  table: [Value, Value];
  /** The scores that are left once they are shifted. */
  shifted: [Value, Value];
  /** [1, heads, frames, -1] */
  byQuery: Value;
}

export function boundsOf(graph: Graph, state: Value, heads: number): Bounds {
  const frames = graph.op('Shape', [state], { start: 1, end: 2 });
  const middle = graph.integers(MAX_FRAMES);
  return {
    frames,
    table: [graph.op('Sub', [middle, frames]), graph.op('Add', [middle, frames])],
    shifted: [graph.op('Sub', [frames, graph.integers(1)]), graph.integers(-1)],
    byQuery: graph.op('Concat', [graph.integers(1, heads), frames, graph.integers(-1)], {
      axis: 0,
    }),
  };
}

/**
 * Codes each distance from a query back to a frame, as a sine and a cosine for each of some waves.
 * A column is a distance, from MAX_FRAMES - 1 down to -MAX_FRAMES.
 */
function positionCodes(width: number): Matrix {
  const columns = 2 * MAX_FRAMES;
  const values = new Float32Array(width * columns);
  for (let row = 0; row < width; row++) {
    const rate = LONGEST_WAVE ** (-(row - (row % 2)) / width);
    const wave = row % 2 === 0 ? Math.sin : Math.cos;
    for (let column = 0; column < columns; column++) {
      values[row * columns + column] = wave((MAX_FRAMES - 1 - column) * rate);
    }
  }
  return { values, rows: width, columns };
}

/** Turns each query's scores by distance into scores by frame, by reading rows one shorter. */
function byFrame(graph: Graph, byDistance: Value, bounds: Bounds): Value {
  const lastAxis = graph.integers(-1);
  const flat = graph.reshape(byDistance, [0, 0, -1]);
  const shifted = graph.op('Slice', [flat, ...bounds.shifted, lastAxis]);
  const rows = graph.op('Reshape', [shifted, bounds.byQuery]);
  return graph.op('Slice', [rows, graph.integers(0), bounds.frames, lastAxis]);
}

export async function selfAttention(
  layers: Layers,
  input: Value,
  bounds: Bounds,
  { width, heads }: Checkpoint,
): Promise<Value> {
  const { graph } = layers;
  const headWidth = width / heads;
  const project = async (name: string, value: Value): Promise<Value> =>
    tensorwiseLinear(graph, value, await layers.read(name));
  const query = await project('q_proj', input);
  const biasedQuery = async (name: string): Promise<Value> =>
    graph.op('Add', [query, graph.constant((await layers.tensor(name)).values)]);

  const { weights } = await layers.read('relative_k_proj');
  const unscaled = await multiply(weights, positionCodes(width));
  const keys = unscaled.map((key) => key / Math.sqrt(headWidth));
  const table = graph.constant(keys, [heads, headWidth, 2 * MAX_FRAMES]);
  const byHead = graph.reshape(await biasedQuery('bias_v'), [0, 0, heads, headWidth]);
  const byDistance = graph.op('MatMul', [
    graph.transpose(byHead, [0, 2, 1, 3]),
    graph.op('Slice', [table, ...bounds.table, graph.integers(-1)]),
  ]);

  const projections = [
    await biasedQuery('bias_u'),
    await project('k_proj', input),
    await project('v_proj', input),
  ];
  const mixed = graph.op(
    'com.microsoft.MultiHeadAttention',
    [...projections, ABSENT, ABSENT, byFrame(graph, byDistance, bounds)],
    { num_heads: heads },
  );
  return project('o_proj', mixed);
}
