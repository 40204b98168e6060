import type { Graph, Value } from '../../onnx/graph.ts';
import { FRAME_SAMPLES, hannWindow, melPower } from '../../onnx/mel-power.ts';

const PRE_EMPHASIS = 0.97;
const FOURIER_POINTS = 512;
const LEAST_POWER = 2 ** -24;
const LEAST_DEVIATION = 1e-5;

function emphasise(graph: Graph, samples: Value): Value {
  const earlier = graph.op('Pad', [graph.slice(samples, 0, 0, -1), graph.integers(1, 0)]);
  return graph.op('Sub', [samples, graph.op('Mul', [earlier, graph.float(PRE_EMPHASIS)])]);
}

function standardise(graph: Graph, bands: Value): Value {
  const centred = graph.op('Sub', [bands, graph.reduce('Mean', bands, -1)]);
  const frames = graph.cast(graph.op('Shape', [bands], { start: -1 }), 'float32');
  const variance = graph.op('Div', [
    graph.reduce('Sum', graph.op('Mul', [centred, centred]), -1),
    graph.op('Sub', [frames, graph.float(1)]),
  ]);
  const deviation = graph.op('Add', [graph.op('Sqrt', [variance]), graph.float(LEAST_DEVIATION)]);
  return graph.op('Div', [centred, deviation]);
}

/** Parakeet's input, [1, bands, ticks], from two ticks of samples or more. */
export function features(graph: Graph, samples: Value, bands: number): Value {
  const analysis = { bands, points: FOURIER_POINTS, window: hannWindow(FRAME_SAMPLES - 1) };
  const power = melPower(graph, emphasise(graph, samples), analysis, 'constant');
  return standardise(graph, graph.op('Log', [graph.op('Add', [power, graph.float(LEAST_POWER)])]));
}
