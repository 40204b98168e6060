import { z } from 'zod';
import { Colour, Look } from '../looks/look.ts';

/** Media time: whole milliseconds on the player's clock. */
export const Milliseconds = z.number().int().nonnegative();

export const WordId = z.number().int().nonnegative();
export type WordId = z.infer<typeof WordId>;

/** How text is set. What is left out is plain, and white. */
export const TextStyle = z.object({
  italic: z.literal(true).optional(),
  bold: z.literal(true).optional(),
  underline: z.literal(true).optional(),
  colour: Colour.optional(),
});
export type TextStyle = z.infer<typeof TextStyle>;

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
  style: TextStyle.optional(),
  /** Where the style changes inside the word, by UTF-16 offset, and what it is from there. */
  restyled: z.array(TextStyle.extend({ at: z.number().int().positive() })).optional(),
});
export type HeardWord = z.infer<typeof HeardWord>;

/** Text lives only in words. An id stays with its word through every revision. */
export const Word = HeardWord.extend({ id: WordId });
export type Word = z.infer<typeof Word>;

export const Speaker = z.object({ id: z.string(), name: z.string() });
export type Speaker = z.infer<typeof Speaker>;

const Percent = z.number().min(0).max(100);

/** The edges that a cue is anchored by and, where a file gave one, the point of the picture. */
export const Placement = z.object({
  row: z.enum(['top', 'middle', 'bottom']),
  side: z.enum(['left', 'centre', 'right']),
  x: Percent.optional(),
  y: Percent.optional(),
});
export type Placement = z.infer<typeof Placement>;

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
  /** By default, the bottom centre. */
  placement: Placement.optional(),
  /** It is meant to show along with cues of other layers. Most cues have none. */
  layer: z.number().int().positive().optional(),
  /** Its speakers get no dashes but those that its words have. */
  undashed: z.literal(true).optional(),
});
export type Cue = z.infer<typeof Cue>;

export const MOST_FEW_WORDS = 4;
export const FewWords = z.number().int().min(1).max(MOST_FEW_WORDS);

/** The limits that a track's cues are laid out to. */
export const CaptionPreset = z.object({
  name: z.enum(['default', 'broadcast', 'vertical', 'custom']),
  maxLineLength: z.number().int().positive(),
  maxLines: z.number().int().positive(),
  minDurationMs: Milliseconds,
  maxDurationMs: Milliseconds,
  maxCharactersPerSecond: z.number().positive(),
  minGapMs: Milliseconds,
  /** What a custom preset is called, such as Netflix. */
  label: z.string().max(80).optional(),
  /** Takes the place of `minGapMs` where the frame rate is known. */
  minGapFrames: z.number().int().min(0).max(120).optional(),
  /** A gap is either the shortest, or at least this long. */
  closeGapsUnderMs: Milliseconds.optional(),
  /** Takes the place of `maxCharactersPerSecond` in the checks. */
  maxWordsPerMinute: z.number().int().positive().optional(),
  /** For short video: the most words that show at a time. */
  maxWords: FewWords.optional(),
});
export type CaptionPreset = z.infer<typeof CaptionPreset>;

export const CaptionTrack = z.object({
  id: z.string(),
  name: z.string(),
  preset: CaptionPreset,
  /** How the file that it came from named its speakers, which its exports then do by default. */
  voices: z.enum(['none', 'tagged', 'in-text']).optional(),
  look: Look.optional(),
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
  /** What timing a script, or translating, found here. It says more than `kind` does. */
  finding: z.enum(['unspoken', 'unscripted', 'untranslated']).optional(),
  text: z.string().optional(),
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

export const FrameRate = z
  .number()
  .min(10, 'A frame rate is 10 to 120')
  .max(120, 'A frame rate is 10 to 120');

export const Timecode = z
  .string()
  .regex(/^\d\d:[0-5]\d:[0-5]\d[:;]\d{2,3}$/, 'Give a timecode such as 10:00:00:00');

export const MAX_SHOTS = 50_000;

/** The video's frames, which are counted from the start of the player's clock. */
export const Frames = z.object({
  /** Exact, so 30000/1001 and not 29.97. */
  fps: FrameRate,
  /** Of the first frame. A semicolon marks it as drop-frame. */
  startTimecode: Timecode.optional(),
  /** Where each new shot starts, in order, once they have been looked for. */
  shotsMs: z.array(Milliseconds).max(MAX_SHOTS).optional(),
});
export type Frames = z.infer<typeof Frames>;

/** A stretch of a version's source, up to the next, with a hash of what it then said. */
export const SourcePassage = z.object({ startMs: Milliseconds, hash: z.number().int() });
export type SourcePassage = z.infer<typeof SourcePassage>;

export const TRANSCRIPT_VERSION = 1;

/** Goes up when a transcript gains optional fields, which an older client's save must not erase. */
export const MODEL_VERSION = 2;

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
  /** Only where there is a video at a steady rate, or a person has chosen one. */
  frames: Frames.optional(),
  /** Only in a version. */
  source: z.array(SourcePassage).optional(),
  /** No edit changes it. */
  models: Models.optional(),
});
export type Transcript = z.infer<typeof Transcript>;
