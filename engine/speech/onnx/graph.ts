import { open, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ELEMENT_TYPES, encodeOnnx } from './onnx-format.ts';
import type { Attribute, ElementType, GraphParts } from './onnx-format.ts';

/** The name of a tensor in a graph. */
export type Value = string;

/** Stands for an optional input that is left out. */
export const ABSENT: Value = '';

type Elements = Float32Array | Uint8Array | Int8Array | BigInt64Array;

/** Larger constants go in a file beside the graph, which the runtime maps instead of parsing. */
const INLINE_BYTES = 16_384;
/** Mapped constants start on a page boundary, and the largest pages in use are 16 KiB. */
const PAGE_BYTES = 16_384;

function typeOf(elements: Elements): ElementType {
  if (elements instanceof Float32Array) return 'float32';
  if (elements instanceof Int8Array) return 'int8';
  return elements instanceof Uint8Array ? 'uint8' : 'int64';
}

/** Builds an ONNX graph one operator at a time. */
export class Graph {
  private readonly parts: GraphParts = { inputs: [], outputs: [], nodes: [], constants: [] };
  private readonly weights: { bytes: Uint8Array; offset: number }[] = [];
  private readonly shared = new Map<string, Value>();
  private weightsLength = 0;
  private valueCount = 0;

  constructor(private readonly name: string) {}

  input(name: string, type: ElementType = 'float32'): Value {
    this.parts.inputs.push({ name, type });
    return name;
  }

  output(name: string, value: Value, type: ElementType = 'float32'): void {
    const identity = { operator: 'Identity', inputs: [value], outputs: [name], attributes: {} };
    this.parts.nodes.push(identity);
    this.parts.outputs.push({ name, type });
  }

  op(operator: string, inputs: Value[], attributes: Record<string, Attribute> = {}): Value {
    const output = this.newValue();
    this.parts.nodes.push({ operator, inputs, outputs: [output], attributes });
    return output;
  }

  /** An operator with several outputs, which are given the `names` in order. */
  opWith<Name extends string>(
    names: Name[],
    operator: string,
    inputs: Value[],
    attributes: Record<string, Attribute> = {},
  ): Record<Name, Value> {
    const named = names.map((name) => [name, this.newValue()] as const);
    this.parts.nodes.push({ operator, inputs, outputs: named.map(([, v]) => v), attributes });
    return Object.fromEntries(named) as Record<Name, Value>;
  }

  constant(elements: Elements, shape: number[] = [elements.length]): Value {
    const name = this.newValue();
    const bytes = new Uint8Array(elements.buffer, elements.byteOffset, elements.byteLength);
    const content = bytes.length <= INLINE_BYTES ? bytes : this.addWeights(bytes);
    this.parts.constants.push({ name, type: typeOf(elements), shape, content });
    return name;
  }

  float(value: number): Value {
    return this.once(`float ${value}`, () => this.constant(Float32Array.of(value), []));
  }

  zero(type: 'int8' | 'uint8'): Value {
    const elements = type === 'int8' ? Int8Array.of(0) : Uint8Array.of(0);
    return this.once(`zero ${type}`, () => this.constant(elements, []));
  }

  integers(...values: number[]): Value {
    const make = (): Value => this.constant(BigInt64Array.from(values, BigInt));
    return this.once(`integers ${values.join()}`, make);
  }

  /** In `shape`, 0 keeps a dimension and -1 takes what is left. */
  reshape(value: Value, shape: number[]): Value {
    return this.op('Reshape', [value, this.integers(...shape)]);
  }

  transpose(value: Value, order: number[]): Value {
    return this.op('Transpose', [value], { perm: order });
  }

  cast(value: Value, type: ElementType): Value {
    return this.op('Cast', [value], { to: ELEMENT_TYPES[type] });
  }

  slice(value: Value, axis: number, start: number, end = Number.MAX_SAFE_INTEGER): Value {
    return this.op('Slice', [value, ...[start, end, axis].map((bound) => this.integers(bound))]);
  }

  /** Keeps each reduced axis, with a length of 1. */
  reduce(operator: 'Max' | 'Mean' | 'Sum', value: Value, ...axes: number[]): Value {
    return this.op(`Reduce${operator}`, [value, this.integers(...axes)]);
  }

  /** Writes NAME.onnx and NAME.weights. */
  async save(folder: string): Promise<void> {
    await writeFile(join(folder, `${this.name}.onnx`), encodeOnnx(this.name, this.parts), {
      flush: true,
    });
    const file = await open(join(folder, `${this.name}.weights`), 'w');
    try {
      for (const { bytes, offset } of this.weights) {
        const { size } = await file.stat();
        await file.appendFile(new Uint8Array(offset - size));
        await file.appendFile(bytes);
      }
      await file.sync();
    } finally {
      await file.close();
    }
  }

  private addWeights(bytes: Uint8Array): { location: string; offset: number; length: number } {
    const offset = Math.ceil(this.weightsLength / PAGE_BYTES) * PAGE_BYTES;
    this.weights.push({ bytes, offset });
    this.weightsLength = offset + bytes.length;
    return { location: `${this.name}.weights`, offset, length: bytes.length };
  }

  private once(key: string, make: () => Value): Value {
    const value = this.shared.get(key) ?? make();
    this.shared.set(key, value);
    return value;
  }

  private newValue(): Value {
    return `#${this.valueCount++}`;
  }
}
