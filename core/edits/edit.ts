/**
 * Edits are data: what undo keeps, what a draft stores and what a save sends.
 *
 * The other files here hold operations, which are plain functions from one transcript to the next.
 * `editsBetween` turns any number of them into edits, and with its arguments swapped, into the
 * edits that undo them.
 */
import { z } from 'zod';
import {
  CaptionTrack,
  Cue,
  Frames,
  SourcePassage,
  Speaker,
  Transcript,
  UnwrittenSpeech,
  Word,
} from '../transcript/model.ts';

/** Three times what ten hours of speech hold. */
export const MAX_WORDS = 300_000;
export const MAX_TRACKS = 12;
export const MAX_NAME_LENGTH = 80;
export const MAX_UNWRITTEN = 300;
/** More than are ever told apart by voice, since a film's subtitles may name every part. */
const MAX_NAMED_SPEAKERS = 500;
const MAX_EDITS = 100;
/** Ids index an array, so they have to stay small. */
const MAX_WORD_ID = 10_000_000;

/** Replaces `remove` items from position `at`, which counts in the list as it was before. */
export interface Splice<Item> {
  at: number;
  remove: number;
  insert: Item[];
}

const Position = z.number().int().nonnegative();

function splicesOf<Item>(item: z.ZodType<Item, Item>): z.ZodType<Splice<Item>[], Splice<Item>[]> {
  return z.array(z.object({ at: Position, remove: Position, insert: z.array(item) }));
}

export const Edit = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('words'),
    splices: splicesOf(Word.extend({ id: Position.max(MAX_WORD_ID) })),
  }),
  z.object({ type: z.literal('cues'), trackId: z.string(), splices: splicesOf(Cue) }),
  z.object({
    type: z.literal('tracks'),
    tracks: z
      .array(CaptionTrack.omit({ cues: true }))
      .describe('Every track, in order. A known id keeps its cues, and a new one has none.'),
  }),
  Transcript.pick({ language: true, durationMs: true, notices: true, review: true })
    .extend({
      speakers: z
        .array(Speaker)
        .max(MAX_NAMED_SPEAKERS, `A transcript has at most ${MAX_NAMED_SPEAKERS} speakers.`),
      unwritten: z.array(UnwrittenSpeech).max(MAX_UNWRITTEN),
      frames: Frames.nullable(),
      source: z.array(SourcePassage).max(MAX_WORDS).nullable(),
    })
    .partial()
    .extend({ type: z.literal('details') }),
]);
export type Edit = z.infer<typeof Edit>;

export const Edits = z.array(Edit).max(MAX_EDITS, `A save holds at most ${MAX_EDITS} edits.`);

/** An operation that is ready to be carried out. It may throw `EditRefused`. */
export type Change = (transcript: Transcript) => Transcript;
