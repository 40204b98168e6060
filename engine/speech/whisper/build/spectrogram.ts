import type { Graph, Value } from '../../onnx/graph.ts';
import { FRAME_SAMPLES, hannWindow, melPower } from '../../onnx/mel-power.ts';

/** Whisper keeps the loudest 80 dB of a window, which is 8 powers of ten. */
const DYNAMIC_RANGE = 8;

/** Whisper's input, [1, bands, frames], from samples. */
export function logMelSpectrogram(graph: Graph, samples: Value, bands: number): Value {
  const analysis = { bands, points: FRAME_SAMPLES, window: hannWindow(FRAME_SAMPLES) };
  const power = melPower(graph, samples, analysis, 'reflect');

  const natural = graph.op('Log', [graph.op('Max', [power, graph.float(1e-10)])]);
  const decades = graph.op('Mul', [natural, graph.float(Math.LOG10E)]);
  const floor = graph.op('Sub', [graph.op('ReduceMax', [decades]), graph.float(DYNAMIC_RANGE)]);
  const limited = graph.op('Max', [decades, floor]);
  return graph.op('Add', [graph.op('Mul', [limited, graph.float(1 / 4)]), graph.float(1)]);
}
