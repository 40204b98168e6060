/** One layer of the encoder: https://arxiv.org/abs/2005.08100 */
import { at } from '../../numbers.ts';
import type { Value } from '../../onnx/graph.ts';
import { rowwiseLinear, tensorwiseLinear } from '../../onnx/layers.ts';
import type { Layers } from '../../onnx/layers.ts';
import { selfAttention } from './attention.ts';
import type { Bounds } from './attention.ts';
import type { Checkpoint } from './checkpoint.ts';

const BATCH_NORM_EPSILON = 1e-5;

/**
 * x times the sigmoid of x, and then a linear layer. A few frames are far larger than the rest here,
 * and would leave those too few bits if all shared a scale.
 */
async function swishedLinear(layers: Layers, name: string, input: Value): Promise<Value> {
  const { graph } = layers;
  const swished = graph.op('com.microsoft.QuickGelu', [input], { alpha: { float: 1 } });
  return rowwiseLinear(graph, swished, await layers.read(name));
}

/** A layer has two of these, and takes half of each. */
async function halfFeedForward(layers: Layers, input: Value): Promise<Value> {
  const { graph } = layers;
  const widened = tensorwiseLinear(graph, input, await layers.read('linear1'));
  return graph.op('Mul', [await swishedLinear(layers, 'linear2', widened), graph.float(0.5)]);
}

/** Filters each channel along time, with the batch norm that follows folded in. */
async function depthwise(layers: Layers, input: Value): Promise<Value> {
  const { graph } = layers;
  const norm = async (name: string): Promise<Float32Array> =>
    (await layers.tensor(`norm.${name}`)).values;
  const [means, variances] = [await norm('running_mean'), await norm('running_var')];
  const gains = (await norm('weight')).map(
    (gain, channel) => gain / Math.sqrt(at(variances, channel) + BATCH_NORM_EPSILON),
  );

  const { weights, bias = new Float32Array() } = await layers.read('depthwise_conv');
  const { rows: channels, columns: taps } = weights;
  const filters = weights.values.map((tap, index) => tap * at(gains, Math.floor(index / taps)));
  const offsets = (await norm('bias')).map(
    (offset, channel) => offset + (at(bias, channel) - at(means, channel)) * at(gains, channel),
  );
  const reach = (taps - 1) / 2;
  const filtered = graph.op(
    'Conv',
    [
      graph.transpose(input, [0, 2, 1]),
      graph.constant(filters, [channels, 1, taps]),
      graph.constant(offsets),
    ],
    { group: channels, pads: [reach, reach] },
  );
  return graph.transpose(filtered, [0, 2, 1]);
}

async function convolution(layers: Layers, input: Value): Promise<Value> {
  const { graph } = layers;
  const doubled = tensorwiseLinear(graph, input, await layers.read('pointwise_conv1'));
  const { signal, gate } = graph.opWith(['signal', 'gate'], 'Split', [doubled], {
    axis: -1,
    num_outputs: 2,
  });
  const gated = graph.op('Mul', [signal, graph.op('Sigmoid', [gate])]);
  return swishedLinear(layers, 'pointwise_conv2', await depthwise(layers, gated));
}

export async function conformerLayer(
  layers: Layers,
  input: Value,
  bounds: Bounds,
  checkpoint: Checkpoint,
): Promise<Value> {
  type Block = (layers: Layers, input: Value) => Promise<Value>;
  const blocks: [name: string, norm: string, Block][] = [
    ['feed_forward1', 'norm_feed_forward1', halfFeedForward],
    ['self_attn', 'norm_self_att', (own, state) => selfAttention(own, state, bounds, checkpoint)],
    ['conv', 'norm_conv', convolution],
    ['feed_forward2', 'norm_feed_forward2', halfFeedForward],
  ];

  let state = input;
  for (const [name, norm, block] of blocks) {
    const change = await block(layers.within(name), await layers.norm(norm, state));
    state = layers.graph.op('Add', [state, change]);
  }
  return layers.norm('norm_out', state);
}
