import { at, range } from '../numbers.ts';
import { SAMPLE_RATE } from '../signal/pcm.ts';
import type { Graph, Value } from './graph.ts';

export const FRAME_SAMPLES = 400;
export const HOP_SAMPLES = 160;

// Slaney's mel scale: 15 even steps up to 1 kHz, then 27 steps for each factor of 6.4.
const KNEE = { hertz: 1000, mel: 15 };
const LOG_STEP = Math.log(6.4) / 27;
const TOP_MEL = KNEE.mel + Math.log(SAMPLE_RATE / 2 / KNEE.hertz) / LOG_STEP;

function binsOf(points: number): number {
  return points / 2 + 1;
}

function melToHertz(mel: number): number {
  if (mel < KNEE.mel) return (mel / KNEE.mel) * KNEE.hertz;
  return KNEE.hertz * Math.exp((mel - KNEE.mel) * LOG_STEP);
}

/** Triangles of equal area: [bands, bins]. */
export function melFilters(bands: number, points: number): Float32Array {
  const edge = (index: number): number => melToHertz((TOP_MEL * index) / (bands + 1));
  const filters = range(bands).flatMap((band) => {
    const [low, peak, high] = [edge(band), edge(band + 1), edge(band + 2)];
    return range(binsOf(points)).map((bin) => {
      const hertz = (bin * SAMPLE_RATE) / points;
      const height = Math.min((hertz - low) / (peak - low), (high - hertz) / (high - peak));
      return (Math.max(height, 0) * 2) / (high - low);
    });
  });
  return Float32Array.from(filters);
}

/** A frame's Hann window, which would be back at zero after `period` samples. */
export function hannWindow(period: number): Float32Array {
  return Float32Array.from(
    range(FRAME_SAMPLES),
    (index) => 0.5 - 0.5 * Math.cos((2 * Math.PI * index) / period),
  );
}

export interface Analysis {
  bands: number;
  /** The length of the Fourier transform. */
  points: number;
  window: Float32Array;
}

/** One wave for each bin, under the window: [bins, 1, FRAME_SAMPLES]. */
function fourierBasis(wave: (angle: number) => number, { points, window }: Analysis): Float32Array {
  return Float32Array.from({ length: binsOf(points) * FRAME_SAMPLES }, (_, index) => {
    const [bin, sample] = [Math.floor(index / FRAME_SAMPLES), index % FRAME_SAMPLES];
    return wave((2 * Math.PI * bin * sample) / points) * at(window, sample);
  });
}

/**
 * The power in each mel band, [1, bands, frames]. The Fourier transform is a convolution: on the
 * runtime's vector kernels that takes less time than an FFT does in JavaScript.
 */
export function melPower(
  graph: Graph,
  samples: Value,
  analysis: Analysis,
  padding: 'reflect' | 'constant',
): Value {
  const { bands, points } = analysis;
  const bins = binsOf(points);
  // Frames are centred on their hop, and the one that would be centred on the end is left out.
  const margins = graph.integers(FRAME_SAMPLES / 2, FRAME_SAMPLES / 2 - HOP_SAMPLES);
  const padded = graph.reshape(graph.op('Pad', [samples, margins], { mode: padding }), [1, 1, -1]);
  const squares = [Math.cos, Math.sin].map((wave) => {
    const basis = graph.constant(fourierBasis(wave, analysis), [bins, 1, FRAME_SAMPLES]);
    const part = graph.op('Conv', [padded, basis], { strides: [HOP_SAMPLES] });
    return graph.op('Mul', [part, part]);
  });
  const filters = graph.constant(melFilters(bands, points), [bands, bins]);
  return graph.op('MatMul', [filters, graph.op('Add', squares)]);
}
