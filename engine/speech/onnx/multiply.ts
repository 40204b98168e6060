import { Tensor } from 'onnxruntime-node';
import type { Matrix } from './matrix.ts';
import { encodeOnnx } from './onnx-format.ts';
import { floatsOf, openSession } from './sessions.ts';

const PRODUCT = encodeOnnx('product', {
  inputs: ['left', 'right'].map((name) => ({ name, type: 'float32' })),
  outputs: [{ name: 'product', type: 'float32' }],
  nodes: [{ operator: 'MatMul', inputs: ['left', 'right'], outputs: ['product'], attributes: {} }],
  constants: [],
});

function tensorOf({ values, rows, columns }: Matrix): Tensor {
  return new Tensor(values, [rows, columns]);
}

/** For builders. The runtime's vector kernels take a moment over what takes JavaScript seconds. */
export async function multiply(left: Matrix, right: Matrix): Promise<Float32Array> {
  const session = await openSession(PRODUCT);
  try {
    const { product } = await session.run({ left: tensorOf(left), right: tensorOf(right) });
    return floatsOf(product);
  } finally {
    await session.release();
  }
}
