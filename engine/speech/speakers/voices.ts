import { z } from 'zod';
import { TimeSpan } from '#core/transcript/model.ts';
import { countWhile } from '#core/transcript/runs.ts';
import type { Weighted } from './vectors.ts';

/** Whisper's sound frames. They mean something only beside others of the same recording. */
export const WHISPER_SPACE = 'whisper';
/** Parakeet's lower layers, whitened. They can be compared across recordings. */
export const PARAKEET_SPACE = 'parakeet-1';

/** `scale` times the signed bytes of `vector`. */
export const PackedVector = z.object({ vector: z.base64(), scale: z.number() });
export type PackedVector = z.infer<typeof PackedVector>;

/** How a short stretch of speech sounds. */
export const VoiceSample = TimeSpan.extend(PackedVector.shape);
export type VoiceSample = z.infer<typeof VoiceSample>;

/** All that it takes to label a recording's speakers, with no sound and no model. */
export const Voices = z.object({
  /** What made the vectors. Those of two spaces can't be compared. */
  space: z.string(),
  /** In order. */
  samples: z.array(VoiceSample),
});
export type Voices = z.infer<typeof Voices>;

const LARGEST_BYTE = 127;

export function packVector(vector: Float32Array): PackedVector {
  const scale = Math.max(...vector.map(Math.abs)) / LARGEST_BYTE || 1;
  const bytes = Int8Array.from(vector, (value) => Math.round(value / scale));
  return {
    scale: Number(scale.toPrecision(4)),
    vector: Buffer.from(bytes.buffer).toString('base64'),
  };
}

export function unpackVector({ vector, scale }: PackedVector): Float32Array {
  const bytes = new Int8Array(Buffer.from(vector, 'base64'));
  const values = new Float32Array(bytes.length);
  for (let i = 0; i < bytes.length; i++) values[i] = (bytes[i] ?? 0) * scale;
  return values;
}

export interface Overlap {
  sample: VoiceSample;
  seconds: number;
}

/** The samples that a span overlaps. */
export function samplesIn(samples: readonly VoiceSample[], span: TimeSpan): Overlap[] {
  const first = countWhile(samples, ({ endMs }) => endMs <= span.startMs);
  const end = countWhile(samples, ({ startMs }) => startMs < span.endMs);
  return samples
    .slice(first, end)
    .map((sample) => {
      const ms = Math.min(sample.endMs, span.endMs) - Math.max(sample.startMs, span.startMs);
      return { sample, seconds: ms / 1000 };
    })
    .filter(({ seconds }) => seconds > 0);
}

export function weigh({ sample, seconds }: Overlap): Weighted {
  return { vector: unpackVector(sample), weight: seconds };
}
