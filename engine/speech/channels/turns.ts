import { z } from 'zod';
import { Milliseconds, TimeSpan } from '#core/transcript/model.ts';

/**
 * A stretch of one microphone's own speech, on the player's clock. Where each person has a
 * microphone, the WAV that is recognised holds their turns end to end, even those that overlapped.
 */
export const Turn = TimeSpan.extend({
  /** Counts the microphones that were used, from 0. */
  microphone: z.number().int().nonnegative(),
  wavStartMs: Milliseconds,
  /** The share of its sound that stands clear of every other microphone's. */
  clarity: z.number(),
});
export type Turn = z.infer<typeof Turn>;

export function wavEndMs({ wavStartMs, startMs, endMs }: Turn): number {
  return wavStartMs + endMs - startMs;
}

/** The length of the WAV that is recognised. */
export function wavLengthMs(media: { durationMs: number; turns?: Turn[] }): number {
  const last = media.turns?.at(-1);
  return last ? wavEndMs(last) : media.durationMs;
}
