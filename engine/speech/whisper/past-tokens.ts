import { Tensor } from 'onnxruntime-node';
import type { Manifest } from './manifest.ts';
import { range } from '../numbers.ts';
import { moveRows } from './rows.ts';
import { HIDDEN } from '../onnx/sessions.ts';

/** Room is added this many tokens at a time: more is fewer copies, but more to read each step. */
const GROWTH = 16;

/** The decoder's keys and values for the tokens so far: [rows, heads, room, head width] a layer. */
export class PastTokens {
  length = 0;
  private room = 1;
  /** Each layer's keys, then each layer's values. */
  private stores: Float32Array[];
  private readonly heads: number;
  private readonly headWidth: number;
  private readonly layers: number;

  constructor(
    { width, decoderHeads, decoderLayers }: Manifest,
    private rows: number,
  ) {
    this.heads = decoderHeads;
    this.headWidth = width / decoderHeads;
    this.layers = decoderLayers;
    this.stores = range(2 * decoderLayers).map(() => new Float32Array(rows * width * this.room));
  }

  /** The decoder's inputs for reading `count` more tokens. */
  feeds(count: number): Record<string, Tensor> {
    const { length, room, layers } = this;
    const mask = new Float32Array(count * (room + count)).fill(HIDDEN);
    for (let token = 0; token < count; token++) {
      const row = mask.subarray(token * (room + count));
      row.fill(0, 0, length).fill(0, room, room + token + 1);
    }
    const shape = [this.rows, this.heads, room, this.headWidth];
    const stores = this.stores.map((store, index): [string, Tensor] => [
      index < layers ? `pastKeys${index}` : `pastValues${index - layers}`,
      new Tensor(store, shape),
    ]);
    return {
      ...Object.fromEntries(stores),
      mask: new Tensor(mask, [count, room + count]),
      lengths: new Tensor(BigInt64Array.from([room, count], BigInt)),
      positions: new Tensor(Int32Array.from(range(count), (token) => length + token)),
    };
  }

  /** Takes the decoder's `newKeys` and `newValues` for `count` tokens. */
  append(keys: Float32Array, values: Float32Array, count: number): void {
    if (this.length + count > this.room) this.grow(this.length + count + GROWTH);

    const { layers, headWidth, room, length } = this;
    const lines = this.rows * this.heads;
    const size = count * headWidth;
    for (const [index, store] of this.stores.entries()) {
      const added = (index < layers ? keys : values).subarray((index % layers) * lines * size);
      for (let line = 0; line < lines; line++) {
        store.set(
          added.subarray(line * size, (line + 1) * size),
          (line * room + length) * headWidth,
        );
      }
    }
    this.length += count;
  }

  /** Fills each row from the row given for it. */
  move(sources: readonly number[]): void {
    const size = this.heads * this.room * this.headWidth;
    this.stores = this.stores.map((store) => moveRows(store, size, sources));
    this.rows = sources.length;
  }

  private grow(room: number): void {
    const lines = this.rows * this.heads;
    const size = this.room * this.headWidth;
    this.stores = this.stores.map((store) => {
      const grown = new Float32Array(lines * room * this.headWidth);
      for (let line = 0; line < lines; line++) {
        grown.set(store.subarray(line * size, (line + 1) * size), line * room * this.headWidth);
      }
      return grown;
    });
    this.room = room;
  }
}
