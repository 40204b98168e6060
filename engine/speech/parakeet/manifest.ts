import { z } from 'zod';

/** The encoder gives a frame for every eight ticks. */
export const FRAME_TICKS = 8;
/** The graphs know relative positions for this many frames, which is 30 s. */
export const MAX_FRAMES = 375;

const Count = z.number().int().positive();

/** What the recogniser needs to know about a built Parakeet. */
export const Manifest = z.object({
  /** Of the encoder's frames. */
  width: Count,
  /** Of the frames that the decoder reads. */
  decoderWidth: Count,
  decoderLayers: Count,
  /** The numbers of frames by which the decoder may move on. */
  durations: z.array(z.number().int().nonnegative()),
  /** Each token's text, which is empty for one that isn't text. The blank comes after the last. */
  pieces: z.array(z.string()),
});
export type Manifest = z.infer<typeof Manifest>;
