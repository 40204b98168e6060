import type { Safetensors, Weights } from '../models/safetensors.ts';
import { ABSENT } from './graph.ts';
import type { Graph, Value } from './graph.ts';
import { quantise, toMatrix, transposeEach } from './matrix.ts';
import type { Matrix } from './matrix.ts';

/** The widths of all Whisper models are multiples of this. */
const BLOCK_LENGTH = 128;
/** Any two of these add up to a byte. `quantise` says why they must. */
const SAFE_BYTE = 64;
/** No value of GELU is further below zero than this. */
const GELU_DIP = 0.17;

export interface Linear {
  weights: Matrix;
  bias?: Float32Array;
}

/** Adds layers to a graph, with the weights of the given names. */
export class Layers {
  constructor(
    readonly graph: Graph,
    private readonly file: Safetensors,
    private readonly prefix: string,
  ) {}

  /** The layers whose names start with `name`. */
  within(name: string): Layers {
    return new Layers(this.graph, this.file, `${this.prefix}.${name}`);
  }

  tensor(name: string): Promise<Weights> {
    return this.file.read(`${this.prefix}.${name}`);
  }

  async constant(name: string): Promise<Value> {
    const { values, shape } = await this.tensor(name);
    return this.graph.constant(values, shape);
  }

  async read(name: string): Promise<Linear> {
    const path = `${this.prefix}.${name}`;
    const weights = toMatrix(await this.file.read(`${path}.weight`));
    if (!this.file.has(`${path}.bias`)) return { weights };
    return { weights, bias: (await this.file.read(`${path}.bias`)).values };
  }

  async norm(name: string, input: Value): Promise<Value> {
    const [gain, bias] = [
      await this.constant(`${name}.weight`),
      await this.constant(`${name}.bias`),
    ];
    return this.graph.op('LayerNormalization', [input, gain, bias]);
  }
}

/** Looks tokens up in a table of bytes. */
export function embed(graph: Graph, tokens: Value, { weights }: Linear): Value {
  const { integers, scales } = quantise(weights.values, weights.columns);
  const bytes = graph.op('Gather', [
    graph.constant(integers, [weights.rows, weights.columns]),
    tokens,
  ]);
  const scale = graph.op('Gather', [graph.constant(scales, [weights.rows, 1]), tokens]);
  return graph.op('Mul', [graph.cast(bytes, 'float32'), scale]);
}

/** An 8-bit linear layer that rounds its whole input to one scale: the fastest for many rows. */
export function tensorwiseLinear(graph: Graph, input: Value, { weights, bias }: Linear): Value {
  const { rows, columns } = weights;
  const { integers, scales } = quantise(weights.values, columns);
  return graph.op('com.microsoft.DynamicQuantizeMatMul', [
    input,
    graph.constant(transposeEach(integers, rows, columns), [columns, rows]),
    graph.constant(scales),
    ABSENT,
    bias ? graph.constant(bias) : ABSENT,
  ]);
}

/** Gives each row of the input a scale of its own: `largest`, the row's largest magnitude. */
export function rowwiseLinear(
  graph: Graph,
  input: Value,
  { weights, bias }: Linear,
  largest = largestMagnitude(graph, input, -1),
): Value {
  const product = tensorwiseLinear(graph, graph.op('Div', [input, largest]), { weights });
  const restored = graph.op('Mul', [product, largest]);
  return bias ? graph.op('Add', [restored, graph.constant(bias)]) : restored;
}

/** GELU, then a linear layer. A few rows are far larger than the rest here, so none shares a scale. */
export function activatedLinear(graph: Graph, input: Value, linear: Linear): Value {
  const activated = graph.op('Gelu', [input]);
  const largest = graph.op('Max', [graph.reduce('Max', activated, -1), graph.float(GELU_DIP)]);
  return rowwiseLinear(graph, activated, linear, largest);
}

/** Rounds weights and input a block at a time: the most exact kind, and the slowest. */
export function blockwiseLinear(graph: Graph, input: Value, { weights, bias }: Linear): Value {
  const { rows, columns } = weights;
  const blocks = columns / BLOCK_LENGTH;
  const { integers, scales } = quantise(weights.values, BLOCK_LENGTH);
  // The operator wants unsigned bytes, with zero at 128.
  const bytes = new Uint8Array(integers.buffer);
  for (let i = 0; i < bytes.length; i++) bytes[i] = (bytes[i] ?? 0) ^ 0x80;
  return graph.op(
    'com.microsoft.MatMulNBits',
    [
      input,
      graph.constant(bytes, [rows, blocks, BLOCK_LENGTH]),
      graph.constant(scales, [rows, blocks]),
      ABSENT,
      ABSENT,
      bias ? graph.constant(bias) : ABSENT,
    ],
    // Accuracy level 4 means 8-bit arithmetic.
    { K: columns, N: rows, bits: 8, block_size: BLOCK_LENGTH, accuracy_level: 4 },
  );
}

/** Rounds to signed bytes, with a scale for each line along `axis`. */
export function toBytes(graph: Graph, input: Value, axis: number): { bytes: Value; scales: Value } {
  const scales = graph.op('Div', [largestMagnitude(graph, input, axis), graph.float(SAFE_BYTE)]);
  const scaled = graph.op('Div', [input, scales]);
  return {
    scales,
    bytes: graph.op('QuantizeLinear', [scaled, graph.float(1), graph.zero('int8')]),
  };
}

/** Never zero, so that it can divide. */
export function largestMagnitude(graph: Graph, input: Value, axis: number): Value {
  const largest = graph.reduce('Max', graph.op('Abs', [input]), axis);
  return graph.op('Add', [largest, graph.float(1e-12)]);
}
