import { z } from 'zod';
import {
  Cue,
  Frames,
  HeardWord,
  Milliseconds,
  Models,
  Notice,
  ReviewSpot,
  Speaker,
  TimeSpan,
} from '../transcript/model.ts';

export const TRANSCRIPT_JSON_VERSION = 1;

/** The `json` export. Unlike the stored transcript, it needs no look-ups: cues carry their text. */
export const TranscriptJson = z.object({
  version: z.literal(TRANSCRIPT_JSON_VERSION),
  language: z.string(),
  durationMs: Milliseconds,
  speakers: z.array(Speaker).default([]),
  words: z.array(HeardWord),
  cues: z
    .array(
      TimeSpan.extend({
        text: z.string(),
        speaker: z.string().optional(),
        ...Cue.pick({ placement: true, layer: true }).shape,
      }),
    )
    .default([]),
  notices: z.array(Notice).default([]),
  review: z.array(ReviewSpot).default([]),
  models: Models.optional(),
  frames: Frames.optional(),
});
export type TranscriptJson = z.infer<typeof TranscriptJson>;
