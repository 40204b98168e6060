import type { Safetensors } from '../../models/safetensors.ts';
import { Graph } from '../../onnx/graph.ts';
import type { Value } from '../../onnx/graph.ts';
import { Layers, embed, rowwiseLinear } from '../../onnx/layers.ts';
import { toMatrix } from '../../onnx/matrix.ts';
import type { Checkpoint } from './checkpoint.ts';

interface Memory {
  hidden: Value;
  cell: Value;
}

async function lstmLayer(
  layers: Layers,
  index: number,
  input: Value,
  { hidden, cell }: Memory,
): Promise<Memory> {
  const { graph } = layers;
  const project = async (kind: 'ih' | 'hh', value: Value): Promise<Value> =>
    rowwiseLinear(graph, value, {
      weights: toMatrix(await layers.tensor(`weight_${kind}_l${index}`)),
      bias: (await layers.tensor(`bias_${kind}_l${index}`)).values,
    });
  const all = graph.op('Add', [await project('ih', input), await project('hh', hidden)]);
  const gates = graph.opWith(['input', 'forget', 'news', 'output'], 'Split', [all], {
    axis: -1,
    num_outputs: 4,
  });
  const through = (gate: Value, value: Value): Value =>
    graph.op('Mul', [graph.op('Sigmoid', [gate]), value]);

  const nextCell = graph.op('Add', [
    through(gates.forget, cell),
    through(gates.input, graph.op('Tanh', [gates.news])),
  ]);
  return { cell: nextCell, hidden: through(gates.output, graph.op('Tanh', [nextCell])) };
}

/**
 * One step of the transducer, for a batch of rows.
 *
 * In: each row's last token, as `tokens` [rows]; its `memory` of those before [rows, layers × 2 ×
 * width]; and the frame of `audio` that it has reached [rows, width].
 * Out: the `nextMemory`, which has read the token; and the log-probabilities of the next token or
 * the blank, `tokenScores`, and of each number of frames to move on, `durationScores`.
 */
export async function decoderGraph(checkpoint: Checkpoint, weights: Safetensors): Promise<Graph> {
  const graph = new Graph('decoder');
  const decoder = new Layers(graph, weights, 'decoder');
  const { decoderWidth: width, decoderLayers, pieces } = checkpoint;
  const memory = graph.input('memory');
  const part = (index: number): Value => graph.slice(memory, 1, index * width, (index + 1) * width);

  let state = embed(graph, graph.input('tokens', 'int32'), await decoder.read('embedding'));
  const nextMemory: Value[] = [];
  for (let index = 0; index < decoderLayers; index++) {
    const before = { hidden: part(2 * index), cell: part(2 * index + 1) };
    const { hidden, cell } = await lstmLayer(decoder.within('lstm'), index, state, before);
    nextMemory.push(hidden, cell);
    state = hidden;
  }

  const expected = rowwiseLinear(graph, state, await decoder.read('decoder_projector'));
  const joined = graph.op('Relu', [graph.op('Add', [graph.input('audio'), expected])]);
  const head = await new Layers(graph, weights, 'joint').read('head');
  const logits = rowwiseLinear(graph, joined, head);
  const tokenCount = pieces.length + 1;
  graph.output('nextMemory', graph.op('Concat', nextMemory, { axis: 1 }));
  graph.output('tokenScores', graph.op('LogSoftmax', [graph.slice(logits, 1, 0, tokenCount)]));
  graph.output('durationScores', graph.op('LogSoftmax', [graph.slice(logits, 1, tokenCount)]));
  return graph;
}
