import { Tensor } from 'onnxruntime-node';
import { splitRows, stack } from '../numbers.ts';
import { raiseLevel } from '../signal/gain.ts';
import type { Span } from '../signal/levels.ts';
import { SAMPLE_RATE } from '../signal/pcm.ts';
import { mergeFrames } from './merge-frames.ts';
import { HIDDEN, bytesOf, floatsOf } from '../onnx/sessions.ts';
import type { Sessions } from './sessions.ts';

const WINDOW_SAMPLES = 30 * SAMPLE_RATE;
const WINDOW_FRAMES = 1500;
/** The lower encoder gives a frame for every two ticks. */
export const FRAME_TICKS = 2;
/** The most that is left of a window's frames after merging. Fewer are faster, and less exact. */
const MERGED_FRAMES = 800;
/** A short window keeps its own frames, and about this many of padding. */
const PADDING_FRAMES = 200;
/** The first frames of padding mark the end of the audio, and count as part of it. */
const EDGE_FRAMES = 10;

/** The lower encoder's graph describes `frames` and `sound`. */
interface Frames {
  frames: Float32Array[];
  sound: Float32Array[];
  paddingFrom: number;
}

/** What the decoder listens to. The upper encoder's graph describes the fields. */
export interface Encoded {
  audio: Int8Array;
  audioByChannel: Int8Array;
  audioMean: Float32Array;
  audioScales: Float32Array;
  frameBias: Float32Array;
}

export interface Encoding {
  encoded: Encoded;
  /** The ticks of the window that each of the merged frames stands for. */
  frameSpans: Span[];
}

function fillWindow(samples: Float32Array): Float32Array {
  const window = new Float32Array(WINDOW_SAMPLES);
  window.set(raiseLevel(samples));
  return window;
}

/** Runs the lower encoder on up to 30 s of samples. */
export async function toFrames({ lowerEncoder }: Sessions, samples: Float32Array): Promise<Frames> {
  const { frames, sound } = await lowerEncoder.run({ samples: new Tensor(fillWindow(samples)) });
  return {
    frames: splitRows(floatsOf(frames), WINDOW_FRAMES),
    sound: splitRows(floatsOf(sound), WINDOW_FRAMES),
    paddingFrom: (WINDOW_FRAMES * samples.length) / WINDOW_SAMPLES + EDGE_FRAMES,
  };
}

export async function encode(
  sessions: Sessions,
  { frames, paddingFrom }: Frames,
): Promise<Encoding> {
  const count = Math.min(Math.ceil(paddingFrom) + PADDING_FRAMES, MERGED_FRAMES);
  const groups = mergeFrames(frames, { count, paddingFrom });
  const means = stack(
    Float32Array,
    groups.map(({ mean }) => mean),
  );
  // With this bias, a group draws as much attention as its frames together would have.
  const frameBias = Float32Array.from(groups, ({ size }) => Math.log(size));
  const outputs = await sessions.upperEncoder.run({
    frames: new Tensor(means, [1, groups.length, means.length / groups.length]),
    frameBias: new Tensor(frameBias),
  });

  let end = 0;
  return {
    frameSpans: groups.map(({ size }) => ({ start: end, end: (end += size * FRAME_TICKS) })),
    encoded: {
      audio: bytesOf(outputs.audio),
      audioByChannel: bytesOf(outputs.audioByChannel),
      audioMean: floatsOf(outputs.audioMean),
      audioScales: floatsOf(outputs.audioScales),
      frameBias,
    },
  };
}

/** The same audio, with all but a span of the window's ticks hidden from the decoder. */
export function focusOn({ encoded, frameSpans }: Encoding, { start, end }: Span): Encoded {
  const isInside = frameSpans.map((frame) => frame.end > start && frame.start < end);
  return {
    ...encoded,
    frameBias: encoded.frameBias.map((bias, index) => (isInside[index] ? bias : HIDDEN)),
  };
}
