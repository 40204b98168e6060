import { range } from '../../numbers.ts';
import { SAMPLE_RATE } from '../../signal/pcm.ts';
import type { Graph, Value } from '../../onnx/graph.ts';

const FRAME_SAMPLES = 400;
const HOP_SAMPLES = 160;
const BINS = FRAME_SAMPLES / 2 + 1;
/** Whisper keeps the loudest 80 dB of a window, which is 8 powers of ten. */
const DYNAMIC_RANGE = 8;

// Slaney's mel scale: 15 even steps up to 1 kHz, then 27 steps for each factor of 6.4.
const KNEE = { hertz: 1000, mel: 15 };
const LOG_STEP = Math.log(6.4) / 27;
const TOP_MEL = KNEE.mel + Math.log(SAMPLE_RATE / 2 / KNEE.hertz) / LOG_STEP;

function melToHertz(mel: number): number {
  if (mel < KNEE.mel) return (mel / KNEE.mel) * KNEE.hertz;
  return KNEE.hertz * Math.exp((mel - KNEE.mel) * LOG_STEP);
}

/** Triangles of equal area: [bands, BINS]. */
export function melFilters(bands: number): Float32Array {
  const edge = (index: number): number => melToHertz((TOP_MEL * index) / (bands + 1));
  const filters = range(bands).flatMap((band) => {
    const [low, peak, high] = [edge(band), edge(band + 1), edge(band + 2)];
    return range(BINS).map((bin) => {
      const hertz = (bin * SAMPLE_RATE) / FRAME_SAMPLES;
      const height = Math.min((hertz - low) / (peak - low), (high - hertz) / (high - peak));
      return (Math.max(height, 0) * 2) / (high - low);
    });
  });
  return Float32Array.from(filters);
}

/** One wave for each bin, under a Hann window: [BINS, 1, FRAME_SAMPLES]. */
function fourierBasis(wave: (angle: number) => number): Float32Array {
  return Float32Array.from({ length: BINS * FRAME_SAMPLES }, (_, index) => {
    const bin = Math.floor(index / FRAME_SAMPLES);
    const turn = (2 * Math.PI * (index % FRAME_SAMPLES)) / FRAME_SAMPLES;
    return wave(bin * turn) * (0.5 - 0.5 * Math.cos(turn));
  });
}

/**
 * Whisper's input, [1, bands, frames], from samples. The Fourier transform is a convolution:
 * on the runtime's vector kernels that takes less time than an FFT does in JavaScript.
 */
export function logMelSpectrogram(graph: Graph, samples: Value, bands: number): Value {
  // Frames are centred on their hop, and the one that would be centred on the end is left out.
  const margins = graph.integers(FRAME_SAMPLES / 2, FRAME_SAMPLES / 2 - HOP_SAMPLES);
  const padded = graph.reshape(
    graph.op('Pad', [samples, margins], { mode: 'reflect' }),
    [1, 1, -1],
  );
  const squares = [Math.cos, Math.sin].map((wave) => {
    const basis = graph.constant(fourierBasis(wave), [BINS, 1, FRAME_SAMPLES]);
    const part = graph.op('Conv', [padded, basis], { strides: [HOP_SAMPLES] });
    return graph.op('Mul', [part, part]);
  });
  const filters = graph.constant(melFilters(bands), [bands, BINS]);
  const power = graph.op('MatMul', [filters, graph.op('Add', squares)]);

  const natural = graph.op('Log', [graph.op('Max', [power, graph.float(1e-10)])]);
  const decades = graph.op('Mul', [natural, graph.float(Math.LOG10E)]);
  const floor = graph.op('Sub', [graph.op('ReduceMax', [decades]), graph.float(DYNAMIC_RANGE)]);
  const limited = graph.op('Max', [decades, floor]);
  return graph.op('Add', [graph.op('Mul', [limited, graph.float(1 / 4)]), graph.float(1)]);
}
