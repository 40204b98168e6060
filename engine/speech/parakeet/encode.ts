import { Tensor } from 'onnxruntime-node';
import { splitRows } from '../numbers.ts';
import { floatsOf } from '../onnx/sessions.ts';
import { raiseLevel } from '../signal/gain.ts';
import type { LowerParakeet, Parakeet } from './model.ts';

/** The lower encoder's graph describes these. There is a frame for each `FRAME_TICKS`. */
export interface LowerFrames {
  lower: Float32Array;
  voice: Float32Array[];
}

/** Runs the encoder's first quarter on 20 ms to 30 s of samples. */
export async function encodeLower(
  { front, lowerEncoder, manifest }: LowerParakeet,
  samples: Float32Array,
): Promise<LowerFrames> {
  const frames = await front.run({ samples: new Tensor(raiseLevel(samples)) });
  const outputs = await lowerEncoder.run(frames);
  const voice = floatsOf(outputs.voice);
  return { lower: floatsOf(outputs.lower), voice: splitRows(voice, voice.length / manifest.width) };
}

/** The frames that the decoder reads. */
export async function encodeUpper(
  { upperEncoder, manifest }: Parakeet,
  { lower }: LowerFrames,
): Promise<Float32Array[]> {
  const count = lower.length / manifest.width;
  const { audio } = await upperEncoder.run({
    lower: new Tensor(lower, [1, count, manifest.width]),
  });
  return splitRows(floatsOf(audio), count);
}
