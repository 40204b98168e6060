import type { Checkpoint } from './checkpoint.ts';
import type { Safetensors } from '../../models/safetensors.ts';
import { audioInputs, crossAttention } from './cross-attention.ts';
import { Graph } from '../../onnx/graph.ts';
import type { Value } from '../../onnx/graph.ts';
import {
  Layers,
  activatedLinear,
  blockwiseLinear,
  embed,
  rowwiseLinear,
} from '../../onnx/layers.ts';

/** How many of the likeliest next tokens a step returns. */
const CANDIDATES = 5;
const FORBIDDEN = -1e9;

/**
 * The caller keeps the past keys and values, with room to spare, and is handed only the new ones.
 * So the past is read once a step and never copied.
 */
async function selfAttention(
  layers: Layers,
  input: Value,
  past: { keys: Value; values: Value; mask: Value; lengths: Value },
  { width, decoderHeads: heads }: Checkpoint,
): Promise<{ output: Value; keys: Value; values: Value }> {
  const { graph } = layers;
  const project = async (name: string): Promise<Value> => {
    const projected = blockwiseLinear(graph, input, await layers.read(name));
    return graph.transpose(graph.reshape(projected, [0, 0, heads, -1]), [0, 2, 1, 3]);
  };
  const query = await project('q_proj');
  const keys = await project('k_proj');
  const values = await project('v_proj');

  const scaled = { transB: 1, alpha: { float: Math.sqrt(heads / width) } };
  const scores = [past.keys, keys].map((some) =>
    graph.op('com.microsoft.FusedMatMul', [query, some], scaled),
  );
  const masked = graph.op('Add', [graph.op('Concat', scores, { axis: -1 }), past.mask]);
  const attention = graph.op('Softmax', [masked]);
  const on = graph.opWith(['past', 'new'], 'Split', [attention, past.lengths], { axis: -1 });
  const mixed = graph.op('Add', [
    graph.op('MatMul', [on.past, past.values]),
    graph.op('MatMul', [on.new, values]),
  ]);
  const merged = graph.reshape(graph.transpose(mixed, [0, 2, 1, 3]), [0, 0, width]);
  return { keys, values, output: blockwiseLinear(graph, merged, await layers.read('out_proj')) };
}

export async function feedForward(layers: Layers, input: Value): Promise<Value> {
  const { graph } = layers;
  const normed = await layers.norm('final_layer_norm', input);
  const widened = rowwiseLinear(graph, normed, await layers.read('fc1'));
  return activatedLinear(graph, widened, await layers.read('fc2'));
}

function outputNextTokens(graph: Graph, logits: Value, checkpoint: Checkpoint): void {
  const { tokenCount, tokens, suppressed } = checkpoint;
  const bias = new Float32Array(tokenCount).fill(FORBIDDEN, tokens.end + 1);
  for (const token of suppressed) bias[token] = FORBIDDEN;

  const logProbs = graph.op('LogSoftmax', [graph.op('Add', [logits, graph.constant(bias)])]);
  const best = graph.opWith(['logProbs', 'tokens'], 'TopK', [logProbs, graph.integers(CANDIDATES)]);
  graph.output('logits', logits);
  graph.output('bestLogProbs', best.logProbs);
  graph.output('bestTokens', graph.cast(best.tokens, 'int32'), 'int32');
}

/** The square of the mean root: high only where most heads attend, and not where one strays. */
export function agreement(graph: Graph, heads: Value[]): Value {
  const root = graph.reduce('Mean', graph.op('Sqrt', [graph.op('Concat', heads, { axis: 1 })]), 1);
  return graph.op('Mul', [root, root]);
}

/**
 * Reads some more `tokens` [rows, new] at `positions` [new], for a batch of rows.
 *
 * Also in: the encoder's outputs, stacked; `pastKeysN` and `pastValuesN` [rows, heads, room, head
 * width] for each layer; and `mask` [new, room + new], added to the self-attention scores.
 * Out: `newKeys` and `newValues` [layers × rows, heads, new, head width]; the next token's `logits`,
 * with the `bestTokens` that may be written and their `bestLogProbs`; and the alignment heads'
 * `attention` [rows, 1, frames] for the last token.
 */
export async function decoderGraph(checkpoint: Checkpoint, weights: Safetensors): Promise<Graph> {
  const graph = new Graph('decoder');
  const decoder = new Layers(graph, weights, 'model.decoder');
  const audio = audioInputs(graph);
  const mask = graph.input('mask');
  const lengths = graph.input('lengths', 'int64');

  const embedding = await decoder.read('embed_tokens');
  const positions = await decoder.constant('embed_positions.weight');
  let state = graph.op('Add', [
    embed(graph, graph.input('tokens', 'int32'), embedding),
    graph.op('Gather', [positions, graph.input('positions', 'int32')]),
  ]);

  const newKeys: Value[] = [];
  const newValues: Value[] = [];
  const alignment: Value[] = [];
  for (let index = 0; index < checkpoint.decoderLayers; index++) {
    const layer = decoder.within(`layers.${index}`);
    const keys = graph.input(`pastKeys${index}`);
    const past = { keys, values: graph.input(`pastValues${index}`), mask, lengths };

    const forSelf = await layer.norm('self_attn_layer_norm', state);
    const self = await selfAttention(layer.within('self_attn'), forSelf, past, checkpoint);
    state = graph.op('Add', [state, self.output]);
    newKeys.push(self.keys);
    newValues.push(self.values);

    const forCross = await layer.norm('encoder_attn_layer_norm', state);
    const cross = await crossAttention(layer.within('encoder_attn'), forCross, audio, checkpoint);
    state = graph.op('Add', [state, cross.output]);
    const lastTokensHeads = checkpoint.alignmentHeads
      .filter((aligning) => aligning.layer === index)
      .map(({ head }) => head - checkpoint.decoderHeads);
    if (lastTokensHeads.length > 0) {
      const chosen = graph.integers(...lastTokensHeads);
      alignment.push(graph.op('Gather', [cross.attention, chosen], { axis: 1 }));
    }

    state = graph.op('Add', [state, await feedForward(layer, state)]);
  }

  const last = await decoder.norm('layer_norm', graph.slice(state, 1, -1));
  outputNextTokens(graph, rowwiseLinear(graph, last, embedding), checkpoint);
  graph.output('newKeys', graph.op('Concat', newKeys, { axis: 0 }));
  graph.output('newValues', graph.op('Concat', newValues, { axis: 0 }));
  graph.output('attention', agreement(graph, alignment));
  return graph;
}
