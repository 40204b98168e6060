import { at } from '../numbers.ts';
import type { Weights } from '../models/safetensors.ts';

/** Row after row. In a layer's weights, a row is an output channel and a column an input. */
export interface Matrix {
  values: Float32Array;
  rows: number;
  columns: number;
}

/** Each run of values is `scales[run]` times its integers. */
export interface Quantised {
  integers: Int8Array;
  scales: Float32Array;
}

export function toMatrix({ values, shape: [rows = 1] }: Weights): Matrix {
  return { values, rows, columns: values.length / rows };
}

/** Transposes each of the `rows` by `columns` matrices that lie end to end in `values`. */
export function transposeEach<Values extends Float32Array | Int8Array>(
  values: Values,
  rows: number,
  columns: number,
): Values {
  const transposed = values.slice() as Values;
  for (let start = 0; start < values.length; start += rows * columns) {
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        transposed[start + column * rows + row] = values[start + row * columns + column] ?? 0;
      }
    }
  }
  return transposed;
}

/**
 * Rounds to 8 bits, with a scale for each run of `runLength` values.
 *
 * x86 processors without VNNI add each pair of products in 16 bits. So that those never overflow,
 * the sum of each pair of integers fits in 8 bits too, which costs less than half a bit.
 */
export function quantise(values: Float32Array, runLength: number): Quantised {
  const integers = new Int8Array(values.length);
  const scales = new Float32Array(values.length / runLength);
  for (let run = 0; run < scales.length; run++) {
    const start = run * runLength;
    const end = start + runLength;
    let largest = 0;
    for (let i = start; i < end; i += 2) {
      const first = at(values, i);
      const second = at(values, i + 1);
      largest = Math.max(largest, Math.abs(first), Math.abs(second), Math.abs(first + second));
    }
    const scale = largest / 127 || 1;
    for (let i = start; i < end; i++) integers[i] = Math.floor(at(values, i) / scale + 0.5);
    scales[run] = scale;
  }
  return { integers, scales };
}
