import { Tensor } from 'onnxruntime-node';
import type { InferenceSession } from 'onnxruntime-node';
import type { Manifest } from './manifest.ts';
import { at, range, splitRows } from '../numbers.ts';
import type { Encoded } from './encode.ts';
import { PastTokens } from './past-tokens.ts';
import { arrange, moveRows } from './rows.ts';
import { floatsOf } from '../onnx/sessions.ts';
import { audioFeeds, stackAudio } from './stack-audio.ts';

/** A long prompt is read this many tokens at a time, which bounds the memory for attention. */
const MAX_TOKENS_A_RUN = 16;

export interface Candidate {
  token: number;
  logProb: number;
}

/** What the decoder expects next in one row. */
export interface Prediction {
  /** The likeliest text tokens, or the end, best first. */
  candidates: Candidate[];
  /** How much the alignment heads listened to each frame. */
  attention: Float32Array;
}

/** The decoder at work on several windows, a row each. Each step then reads the weights once. */
export class DecoderBatch {
  private readonly past: PastTokens;
  private stacked: Encoded;
  /** Where each row lies in the tensors. */
  private slots: number[];

  constructor(
    private readonly decoder: InferenceSession,
    private readonly manifest: Manifest,
    windows: readonly Encoded[],
  ) {
    this.slots = range(windows.length);
    this.past = new PastTokens(manifest, windows.length);
    this.stacked = stackAudio(windows);
  }

  /** Reads the same number of tokens into every row, and predicts each row's next. */
  async predict(tokens: readonly number[][]): Promise<Prediction[]> {
    const outputs = await this.read(tokens, ['bestTokens', 'bestLogProbs', 'attention']);
    const best = Array.from(outputs.bestTokens?.data as Int32Array);
    const logProbs = floatsOf(outputs.bestLogProbs);
    const candidates = best.map((token, index) => ({ token, logProb: at(logProbs, index) }));
    const each = candidates.length / this.rows;
    const predictions = splitRows(floatsOf(outputs.attention), this.rows).map(
      (attention, slot) => ({
        candidates: candidates.slice(slot * each, (slot + 1) * each),
        attention,
      }),
    );
    return this.slots.flatMap((slot) => predictions[slot] ?? []);
  }

  /** Like `predict`, but gives the raw score of every token, special ones included. */
  async score(tokens: readonly number[][]): Promise<Float32Array[]> {
    const logits = splitRows(floatsOf((await this.read(tokens, ['logits'])).logits), this.rows);
    return this.slots.flatMap((slot) => logits[slot] ?? []);
  }

  /** Makes these the batch's rows. One that is named twice is copied. */
  continueWith(rows: readonly number[]): void {
    const { sources, slots } = arrange(rows.flatMap((row) => this.slots[row] ?? []));
    const moved = <Values extends Float32Array | Int8Array>(values: Values): Values =>
      moveRows(values, values.length / this.rows, sources);
    const { audio, audioByChannel, audioMean, audioScales, frameBias } = this.stacked;
    this.stacked = {
      audio: moved(audio),
      audioByChannel: moved(audioByChannel),
      audioMean: moved(audioMean),
      audioScales: moved(audioScales),
      frameBias: moved(frameBias),
    };
    this.past.move(sources);
    this.slots = slots;
  }

  private get rows(): number {
    return this.slots.length;
  }

  private async read(
    tokens: readonly number[][],
    wanted: string[],
  ): Promise<InferenceSession.ReturnType> {
    const total = tokens[0]?.length ?? 0;
    const count = Math.min(total, MAX_TOKENS_A_RUN);
    const now = new Int32Array(this.rows * count);
    for (const [row, slot] of this.slots.entries()) {
      now.set(tokens[row]?.slice(0, count) ?? [], slot * count);
    }
    const feeds = {
      tokens: new Tensor(now, [this.rows, count]),
      ...this.past.feeds(count),
      ...audioFeeds(this.stacked, this.rows, this.manifest.width),
    };
    const outputs = await this.decoder.run(feeds, ['newKeys', 'newValues', ...wanted]);
    this.past.append(floatsOf(outputs.newKeys), floatsOf(outputs.newValues), count);
    if (count === total) return outputs;
    const rest = tokens.map((row) => row.slice(count));
    return this.read(rest, wanted);
  }
}
