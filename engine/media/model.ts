/** What the media passes take and give. Nothing here loads FFmpeg, so any function may import it. */
import { z } from 'zod';
import { Frames, Milliseconds, Notice, TimeSpan } from '#core/transcript/model.ts';
import { ChannelVoices } from '../speech/channels/channel-voices.ts';
import { Turn } from '../speech/channels/turns.ts';

/** A file on disk, or an http(s) address that answers range requests. */
export type MediaSource = { path: string } | { url: string };

export const SoundTrack = z.object({
  /** Counts sound tracks only, from 0. Messages for people count from 1. */
  index: z.number().int().nonnegative(),
  language: z.string().optional(),
  title: z.string().optional(),
  channels: z.number().int().nonnegative(),
});
export type SoundTrack = z.infer<typeof SoundTrack>;

/** How two channels become one. */
export const Mix = z.object({
  leftGain: z.number(),
  rightGain: z.number(),
  /** Where the channels would cancel each other, so that the left one stands for both. */
  leftOnly: z.array(TimeSpan),
});
export type Mix = z.infer<typeof Mix>;

/** What is taken to hold one person: a sound track, or one channel of a file's only track. */
export const Microphone = z.object({
  track: z.number().int().nonnegative(),
  channel: z.number().int().nonnegative().optional(),
});
export type Microphone = z.infer<typeof Microphone>;

export const MixedMicrophone = Microphone.extend({ mix: Mix });
export type MixedMicrophone = z.infer<typeof MixedMicrophone>;

/** What a copy for browsers takes from the upload unchanged. */
export const Remux = z.object({
  container: z.enum(['mp4', 'webm']),
  copyPicture: z.boolean(),
  copySound: z.boolean(),
});
export type Remux = z.infer<typeof Remux>;

export const PlaybackPlan = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('original'), contentType: z.string() }),
  Remux.extend({ kind: z.literal('remux') }),
  z.object({ kind: z.literal('audio') }),
]);
export type PlaybackPlan = z.infer<typeof PlaybackPlan>;

/** The plain JSON part of what `prepareAudio` returns, and all that the playback pass needs. */
export const PreparedMedia = z.object({
  /** Measured. It is the WAV's length too, unless that holds `turns`. */
  durationMs: Milliseconds,
  hasVideo: z.boolean(),
  frames: Frames.optional(),
  tracks: z.array(SoundTrack),
  /** The index of the track that was used, or of the first of several. */
  track: z.number().int().nonnegative(),
  notices: z.array(Notice),
  channelVoices: ChannelVoices.optional(),
  mix: Mix,
  /** These two are set when microphones were taken as speakers. */
  microphones: z.array(MixedMicrophone).optional(),
  turns: z.array(Turn).optional(),
  playback: PlaybackPlan,
});
export type PreparedMedia = z.infer<typeof PreparedMedia>;

export interface PreparedAudio extends PreparedMedia {
  /** The waveform, in the stored format of `core/media/peaks.ts`. */
  peaks: Uint8Array;
}

export const PlaybackCopy = z.object({
  /** With `original`, nothing was written: play the upload, served as `contentType`. */
  kind: z.enum(['original', 'remux', 'audio']),
  contentType: z.string(),
  hasVideo: z.boolean(),
});
export type PlaybackCopy = z.infer<typeof PlaybackCopy>;
