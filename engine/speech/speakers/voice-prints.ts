import { z } from 'zod';
import type { TimeSpan } from '#core/transcript/model.ts';
import { dot } from '../numbers.ts';
import { centreOf, directionOf } from './vectors.ts';
import type { Weighted } from './vectors.ts';
import {
  PARAKEET_SPACE,
  PackedVector,
  packVector,
  samplesIn,
  unpackVector,
  weigh,
} from './voices.ts';
import type { Voices } from './voices.ts';

/** What one person sounds like, from so many seconds of their speech. */
export const VoicePrint = PackedVector.extend({
  space: z.string(),
  seconds: z.number().positive(),
});
export type VoicePrint = z.infer<typeof VoicePrint>;

/** Less speech than this says more about the words than about the voice. */
const LEAST_SECONDS = 5;
/** In a print from this much speech, the words count for as much as the voice. */
const EVEN_SECONDS = 1.5;
/** A person in two recordings is usually over 0.8 alike, and two people are seldom over 0.6. */
const LEAST_LIKENESS = 0.72;

function printOf(space: string, { vector, weight }: Weighted): VoicePrint {
  return { space, seconds: weight, ...packVector(vector) };
}

/**
 * The voice heard in `spans`, such as one speaker's words. There is none if they hold too little
 * speech, or if the samples can't be compared across recordings.
 */
export function voicePrintOf(voices: Voices, spans: readonly TimeSpan[]): VoicePrint | undefined {
  if (voices.space !== PARAKEET_SPACE) return undefined;
  const heard = centreOf(spans.flatMap((span) => samplesIn(voices.samples, span)).map(weigh));
  return heard.weight >= LEAST_SECONDS ? printOf(voices.space, heard) : undefined;
}

/** One print from two of the same person. If their spaces differ, the newer one stands. */
export function mergeVoicePrints(older: VoicePrint, newer: VoicePrint): VoicePrint {
  if (older.space !== newer.space) return newer;
  const both = [older, newer].map((print) => ({
    vector: unpackVector(print),
    weight: print.seconds,
  }));
  return printOf(newer.space, centreOf(both));
}

/** How near a print is likely to be to one from endless speech, as a cosine. */
function clarityOf({ seconds }: VoicePrint): number {
  return Math.sqrt(seconds / (seconds + EVEN_SECONDS));
}

function cosineOf(a: VoicePrint, b: VoicePrint): number {
  return dot(directionOf(unpackVector(a)), directionOf(unpackVector(b)));
}

/** Allows for how little there may have been of either. */
function areOneVoice(a: VoicePrint, b: VoicePrint): boolean {
  return a.space === b.space && cosineOf(a, b) >= LEAST_LIKENESS * clarityOf(a) * clarityOf(b);
}

/** For each voice heard, its index in `known`, if it has one. No index is given twice. */
export function matchVoices(
  heard: readonly (VoicePrint | undefined)[],
  known: readonly VoicePrint[],
): (number | undefined)[] {
  const alike = heard.flatMap((print, speaker) =>
    known.flatMap((other, voice) =>
      print && areOneVoice(print, other)
        ? [{ speaker, voice, cosine: cosineOf(print, other) }]
        : [],
    ),
  );
  const matches = heard.map((): number | undefined => undefined);
  for (const { speaker, voice } of alike.sort((a, b) => b.cosine - a.cosine)) {
    if (matches[speaker] === undefined && !matches.includes(voice)) matches[speaker] = voice;
  }
  return matches;
}
