/** A Parakeet checkpoint of a few hundred kilobytes, with random weights and the real layout. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchPath } from './media.ts';

export const TINY = { width: 32, heads: 2, layers: 4, bands: 16, channels: 16, decoderWidth: 24 };
export const DURATIONS = [0, 1, 2, 3, 4];
const VOCABULARY = ['<unk>', '.', '▁д', ...[...'aeinost'].flatMap((some) => [some, `▁${some}`])];
export const BLANK = VOCABULARY.length;

export type TinyWeights = Map<string, { shape: number[]; values: Float32Array }>;

function layerShapes() {
  const { width, heads } = TINY;
  const shapes: Record<string, number[]> = {
    'conv.pointwise_conv1.weight': [2 * width, width, 1],
    'conv.depthwise_conv.weight': [width, 1, 9],
    'conv.pointwise_conv2.weight': [width, width, 1],
    'conv.norm.running_mean': [width],
    'conv.norm.running_var': [width],
    'self_attn.bias_u': [heads, width / heads],
    'self_attn.bias_v': [heads, width / heads],
  };
  const norms = ['feed_forward1', 'self_att', 'conv', 'feed_forward2', 'out'];
  for (const norm of ['conv.norm', ...norms.map((name) => `norm_${name}`)]) {
    shapes[`${norm}.weight`] = shapes[`${norm}.bias`] = [width];
  }
  for (const block of ['feed_forward1', 'feed_forward2']) {
    shapes[`${block}.linear1.weight`] = [4 * width, width];
    shapes[`${block}.linear2.weight`] = [width, 4 * width];
  }
  for (const name of ['q', 'k', 'v', 'o', 'relative_k']) {
    shapes[`self_attn.${name}_proj.weight`] = [width, width];
  }
  return Object.entries(shapes);
}

function allShapes() {
  const { width, layers, bands, channels, decoderWidth } = TINY;
  const shapes = new Map([['decoder.embedding.weight', [BLANK + 1, decoderWidth]]]);
  const addBiased = (name: string, shape: number[]) =>
    shapes.set(`${name}.weight`, shape).set(`${name}.bias`, shape.slice(0, 1));

  for (const index of [0, 2, 5]) {
    addBiased(`encoder.subsampling.layers.${index}`, [channels, 1, 3, 3]);
    if (index > 0) addBiased(`encoder.subsampling.layers.${index + 1}`, [channels, channels, 1, 1]);
  }
  addBiased('encoder.subsampling.linear', [width, (channels * bands) / 8]);
  for (let layer = 0; layer < layers; layer++) {
    for (const [name, shape] of layerShapes()) shapes.set(`encoder.layers.${layer}.${name}`, shape);
  }
  addBiased('encoder_projector', [decoderWidth, width]);
  for (const name of ['ih_l0', 'hh_l0', 'ih_l1', 'hh_l1']) {
    shapes.set(`decoder.lstm.weight_${name}`, [4 * decoderWidth, decoderWidth]);
    shapes.set(`decoder.lstm.bias_${name}`, [4 * decoderWidth]);
  }
  addBiased('decoder.decoder_projector', [decoderWidth, decoderWidth]);
  return addBiased('joint.head', [BLANK + 1 + DURATIONS.length, decoderWidth]);
}

function randomWeights(): TinyWeights {
  let seed = 1;
  const random = () => (2 * (seed = (seed * 48_271) % 0x7fffffff)) / 0x7fffffff - 1;
  const weights: TinyWeights = new Map();
  for (const [name, shape] of allShapes()) {
    const inputs = shape.slice(1).reduce((product, size) => product * size, 1);
    const isGain = /norm[^.]*\.weight$|running_var$/.test(name);
    const size = shape.length === 1 ? 0.3 : Math.sqrt(3 / inputs);
    const make = () => Number(isGain) + size * random();
    weights.set(name, { shape, values: Float32Array.from({ length: shape[0] * inputs }, make) });
  }
  // It is keen to start words, or it might write none.
  weights.get('joint.head.bias').values[VOCABULARY.indexOf('▁a')] = 3;
  return weights;
}

export function safetensors(weights: TinyWeights) {
  let end = 0;
  const entries = [...weights].map(([name, { shape, values }]) => [
    name,
    { dtype: 'F32', shape, data_offsets: [end, (end += values.byteLength)] },
  ]);
  const header = Buffer.from(JSON.stringify(Object.fromEntries(entries)));
  const length = Buffer.alloc(8);
  length.writeBigUInt64LE(BigInt(header.length));
  const tensors = [...weights.values()].map(({ values }) => Buffer.from(values.buffer));
  return Buffer.concat([length, header, ...tensors]);
}

export function makeTinyParakeet() {
  const folder = scratchPath('checkpoint');
  const weights = randomWeights();
  const config = {
    model_type: 'parakeet_tdt',
    blank_token_id: BLANK,
    decoder_hidden_size: TINY.decoderWidth,
    num_decoder_layers: 2,
    durations: DURATIONS,
    encoder_config: {
      hidden_size: TINY.width,
      num_attention_heads: TINY.heads,
      num_hidden_layers: TINY.layers,
      num_mel_bins: TINY.bands,
      subsampling_factor: 8,
      scale_input: false,
    },
  };
  const vocab = Object.fromEntries(VOCABULARY.map((text, id) => [text, id]));
  mkdirSync(folder);
  writeFileSync(join(folder, 'config.json'), JSON.stringify(config));
  writeFileSync(join(folder, 'tokenizer.json'), JSON.stringify({ model: { vocab } }));
  writeFileSync(join(folder, 'model.safetensors'), safetensors(weights));
  return { folder, weights };
}
