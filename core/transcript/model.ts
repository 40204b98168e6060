import { z } from 'zod';

/** Media time: whole milliseconds on the player's clock. */
export const Milliseconds = z.number().int().nonnegative();

export const WordId = z.number().int().nonnegative();
export type WordId = z.infer<typeof WordId>;

/** A word as a recogniser heard it, with its punctuation attached. */
export const HeardWord = z.object({
  text: z.string(),
  startMs: Milliseconds,
  endMs: Milliseconds,
  /** A speaker's id. */
  speaker: z.string().optional(),
  confidence: z.number().min(0).max(1).optional(),
  /** Whether a space comes first. Set only where the script's own habit would be wrong. */
  spaceBefore: z.boolean().optional(),
});
export type HeardWord = z.infer<typeof HeardWord>;

/** Text lives only in words. An id stays with its word through every revision. */
export const Word = HeardWord.extend({ id: WordId });
export type Word = z.infer<typeof Word>;

export const Speaker = z.object({ id: z.string(), name: z.string() });
export type Speaker = z.infer<typeof Speaker>;

/** A range of words on screen. It holds no text, so a correction reaches every track. */
export const Cue = z.object({
  startMs: Milliseconds,
  endMs: Milliseconds,
  firstWord: WordId,
  lastWord: WordId,
  /** The words that open a new line. */
  breaks: z.array(WordId),
  /** Set when a person chose the times, which a re-flow then keeps. */
  handTimed: z.boolean().optional(),
});
export type Cue = z.infer<typeof Cue>;

/** The limits that a track's cues are laid out to. */
export const CaptionPreset = z.object({
  name: z.enum(['default', 'broadcast', 'vertical', 'custom']),
  maxLineLength: z.number().int().positive(),
  maxLines: z.number().int().positive(),
  minDurationMs: Milliseconds,
  maxDurationMs: Milliseconds,
  maxCharactersPerSecond: z.number().positive(),
  minGapMs: Milliseconds,
});
export type CaptionPreset = z.infer<typeof CaptionPreset>;

export const CaptionTrack = z.object({
  id: z.string(),
  name: z.string(),
  preset: CaptionPreset,
  cues: z.array(Cue),
});
export type CaptionTrack = z.infer<typeof CaptionTrack>;

/** Something that the engine mended or could not do, in words for the file's owner. */
export const Notice = z.object({ code: z.string(), message: z.string() });
export type Notice = z.infer<typeof Notice>;

/** A passage that a person should listen to. */
export const ReviewSpot = z.object({
  kind: z.enum(['speech-without-words', 'repeated-phrase', 'low-confidence']),
  startMs: Milliseconds,
  endMs: Milliseconds,
});
export type ReviewSpot = z.infer<typeof ReviewSpot>;

export const TimeSpan = z.object({ startMs: Milliseconds, endMs: Milliseconds });
export type TimeSpan = z.infer<typeof TimeSpan>;

/** Where words were said that have been deleted, and how many letters they had. */
export const UnwrittenSpeech = TimeSpan.extend({ letters: z.number().int().positive() });
export type UnwrittenSpeech = z.infer<typeof UnwrittenSpeech>;

/** The speech models that made a transcript, such as `nvidia/parakeet-tdt-0.6b-v3`. */
export const Models = z.array(z.string());

/** What either recogniser makes of a whole file. No words means that no speech was found. */
export const Recognition = z.object({
  /** The language of the words, as a BCP 47 tag such as `en` or `pt-BR`. */
  language: z.string(),
  words: z.array(HeardWord),
  /** Where the recogniser heard speech, if it can tell that apart from having words for it. */
  speech: z.array(TimeSpan).optional(),
  notices: z.array(Notice),
  models: Models.optional(),
});
export type Recognition = z.infer<typeof Recognition>;

export const TRANSCRIPT_VERSION = 1;

/** One revision of a transcript. Every export is derived from it. */
export const Transcript = z.object({
  version: z.literal(TRANSCRIPT_VERSION),
  language: z.string(),
  durationMs: Milliseconds,
  speakers: z.array(Speaker),
  words: z.array(Word),
  /** The first track is the main one. */
  tracks: z.array(CaptionTrack).min(1),
  notices: z.array(Notice),
  review: z.array(ReviewSpot),
  /** Left out while there is none. */
  unwritten: z.array(UnwrittenSpeech).optional(),
  /** No edit changes it. */
  models: Models.optional(),
});
export type Transcript = z.infer<typeof Transcript>;
