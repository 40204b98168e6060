/** Parakeet's arithmetic as its papers give it, in plain floats, for the graphs to be held to. */
import { range, sum } from '#engine/speech/numbers.ts';
import { melFilters } from '#engine/speech/onnx/mel-power.ts';
import { BLANK, TINY, type TinyWeights } from '#test/support/tiny-parakeet.ts';

type Vector = number[];

const add = (a: Vector, b: Vector, share = 1) => a.map((value, i) => value + share * b[i]);
const dot = (a: Vector, b: Vector) => a.reduce((total, value, i) => total + value * b[i], 0);
const sigmoid = (value: number) => 1 / (1 + Math.exp(-value));
const swish = (vector: Vector) => vector.map((value) => value * sigmoid(value));
const relu = (vector: Vector) => vector.map((value) => Math.max(value, 0));
const columns = (rows: Vector[]) => rows[0].map((_, i) => rows.map((row) => row[i]));

function softmax(scores: Vector) {
  const total = sum(scores.map(Math.exp));
  return scores.map((score) => Math.exp(score) / total);
}

function rowsOf(values: Float32Array, count: number) {
  const size = values.length / count;
  return range(count).map((row) => [...values.subarray(row * size, (row + 1) * size)]);
}

/** A row of bands for each 10 ms. */
function features(samples: Float32Array) {
  const emphasised = samples.map((sample, i) => sample - 0.97 * (samples[i - 1] ?? 0));
  const filters = rowsOf(melFilters(TINY.bands, 512), TINY.bands);
  const waves = range(257).map((bin) =>
    [Math.cos, Math.sin].map((wave) => range(400).map((i) => wave((Math.PI * bin * i) / 256))),
  );
  const frames = range(Math.floor(samples.length / 160)).map((tick) => {
    const frame = range(400).map(
      (i) => (emphasised[160 * tick - 200 + i] ?? 0) * Math.sin((Math.PI * i) / 399) ** 2,
    );
    const power = waves.map(([cos, sin]) => dot(frame, cos) ** 2 + dot(frame, sin) ** 2);
    return filters.map((filter) => Math.log(dot(filter, power) + 2 ** -24));
  });
  const standardised = columns(frames).map((band) => {
    const centred = band.map((value) => value - sum(band) / band.length);
    const deviation = Math.sqrt(dot(centred, centred) / (band.length - 1));
    return centred.map((value) => value / (deviation + 1e-5));
  });
  return columns(standardised);
}

export class ByTheBook {
  private readonly matrices = new Map<string, Vector[]>();

  constructor(weights: TinyWeights) {
    for (const [name, { values, shape }] of weights)
      this.matrices.set(name, rowsOf(values, shape[0]));
  }

  encode(samples: Float32Array) {
    let state = this.subsample(features(samples));
    for (const layer of range(TINY.layers)) state = this.layer(`encoder.layers.${layer}`, state);
    return state.map((frame) => this.linear('encoder_projector', frame));
  }

  /** The log-probabilities of the next token and of its duration, after some tokens. */
  predict(tokens: number[], frame: Vector) {
    const { decoderWidth: width } = TINY;
    let states = [BLANK, ...tokens].map((token) => this.matrix('decoder.embedding.weight')[token]);
    for (const layer of [0, 1]) {
      const project = (kind: string, input: Vector) =>
        add(
          this.matrix(`decoder.lstm.weight_${kind}_l${layer}`).map((row) => dot(row, input)),
          this.vector(`decoder.lstm.bias_${kind}_l${layer}`),
        );
      let [hidden, cell] = [Array(width).fill(0), Array(width).fill(0)];
      states = states.map((input) => {
        const gates = add(project('ih', input), project('hh', hidden));
        const [enter, forget, news, leave] = rowsOf(Float32Array.from(gates), 4);
        cell = cell.map(
          (old, i) => sigmoid(forget[i]) * old + sigmoid(enter[i]) * Math.tanh(news[i]),
        );
        return (hidden = cell.map((value, i) => sigmoid(leave[i]) * Math.tanh(value)));
      });
    }
    const expected = this.linear('decoder.decoder_projector', states.at(-1));
    const logits = this.linear('joint.head', relu(add(expected, frame)));
    return {
      tokenScores: softmax(logits.slice(0, BLANK + 1)).map(Math.log),
      durationScores: softmax(logits.slice(BLANK + 1)).map(Math.log),
    };
  }

  private vector(name: string) {
    return this.matrix(name).flat();
  }

  private matrix(name: string) {
    return this.matrices.get(name);
  }

  private linear(name: string, input: Vector) {
    const output = this.matrix(`${name}.weight`).map((row) => dot(row, input));
    return this.matrices.has(`${name}.bias`) ? add(output, this.vector(`${name}.bias`)) : output;
  }

  private norm(name: string, input: Vector) {
    const centred = input.map((value) => value - sum(input) / input.length);
    const deviation = Math.sqrt(dot(centred, centred) / input.length + 1e-5);
    const scaled = this.vector(`${name}.weight`).map((gain, i) => (gain * centred[i]) / deviation);
    return add(scaled, this.vector(`${name}.bias`));
  }

  /** A picture is [time][pitch][channel]. */
  private halve(name: string, picture: Vector[][]) {
    const [filters, biases] = [this.matrix(`${name}.weight`), this.vector(`${name}.bias`)];
    const around = (time: number, pitch: number, channel: number) =>
      range(9).map((tap) => {
        const point = picture[2 * time - 1 + Math.floor(tap / 3)]?.[2 * pitch - 1 + (tap % 3)];
        return point?.[channel % point.length] ?? 0;
      });
    return range(Math.ceil(picture.length / 2)).map((time) =>
      range(picture[0].length / 2).map((pitch) =>
        filters.map(
          (filter, channel) => dot(filter, around(time, pitch, channel)) + biases[channel],
        ),
      ),
    );
  }

  private subsample(bands: Vector[]) {
    const name = 'encoder.subsampling';
    const oneChannel = bands.map((row) => row.map((value) => [value]));
    let picture = this.halve(`${name}.layers.0`, oneChannel).map((row) => row.map(relu));
    for (const index of [2, 5]) {
      picture = this.halve(`${name}.layers.${index}`, picture).map((row) =>
        row.map((point) => relu(this.linear(`${name}.layers.${index + 1}`, point))),
      );
    }
    return picture.map((row) => this.linear(`${name}.linear`, columns(row).flat()));
  }

  private attend(name: string, frames: Vector[]) {
    const { width, heads } = TINY;
    const size = width / heads;
    const [queries, keys, values] = ['q', 'k', 'v'].map((kind) =>
      frames.map((frame) => this.linear(`${name}.${kind}_proj`, frame)),
    );
    const code = (distance: number) =>
      range(width / 2).flatMap((wave) => {
        const angle = distance / 10_000 ** ((2 * wave) / width);
        return [Math.sin(angle), Math.cos(angle)];
      });
    return queries.map((query, from) => {
      const [forKeys, forPlaces] = ['u', 'v'].map((kind) =>
        add(query, this.vector(`${name}.bias_${kind}`)),
      );
      const places = keys.map((_, to) => this.linear(`${name}.relative_k_proj`, code(from - to)));
      const mixed = range(heads).flatMap((head) => {
        const own = (vector: Vector) => vector.slice(head * size, (head + 1) * size);
        const scores = keys.map(
          (key, to) => dot(own(forKeys), own(key)) + dot(own(forPlaces), own(places[to])),
        );
        const shares = softmax(scores.map((score) => score / Math.sqrt(size)));
        return columns(values.map(own)).map((channel) => dot(channel, shares));
      });
      return this.linear(`${name}.o_proj`, mixed);
    });
  }

  private convolve(name: string, frames: Vector[]) {
    const gated = frames.map((frame) => {
      const both = this.linear(`${name}.pointwise_conv1`, frame);
      return range(TINY.width).map((i) => both[i] * sigmoid(both[TINY.width + i]));
    });
    const [gain, bias, mean, variance] = ['weight', 'bias', 'running_mean', 'running_var'].map(
      (part) => this.vector(`${name}.norm.${part}`),
    );
    return frames.map((_, time) => {
      const filtered = this.matrix(`${name}.depthwise_conv.weight`).map((filter, i) => {
        const value = sum(filter.map((tap, at) => tap * (gated[time - 4 + at]?.[i] ?? 0)));
        return (gain[i] * (value - mean[i])) / Math.sqrt(variance[i] + 1e-5) + bias[i];
      });
      return this.linear(`${name}.pointwise_conv2`, swish(filtered));
    });
  }

  private layer(name: string, input: Vector[]) {
    let state = input;
    const addBlock = (norm: string, share: number, block: (frames: Vector[]) => Vector[]) => {
      const change = block(state.map((frame) => this.norm(`${name}.norm_${norm}`, frame)));
      state = state.map((frame, time) => add(frame, change[time], share));
    };
    const feedForward = (block: string) => (frames: Vector[]) =>
      frames.map((frame) => {
        const widened = swish(this.linear(`${name}.${block}.linear1`, frame));
        return this.linear(`${name}.${block}.linear2`, widened);
      });
    addBlock('feed_forward1', 0.5, feedForward('feed_forward1'));
    addBlock('self_att', 1, (frames) => this.attend(`${name}.self_attn`, frames));
    addBlock('conv', 1, (frames) => this.convolve(`${name}.conv`, frames));
    addBlock('feed_forward2', 0.5, feedForward('feed_forward2'));
    return state.map((frame) => this.norm(`${name}.norm_out`, frame));
  }
}
