import type { PreparedMedia } from '../media/model.ts';
import type { ChannelVoices } from './channels/channel-voices.ts';
import type { Turn } from './channels/turns.ts';

export type SpeakerSource =
  | { from: 'nowhere' }
  | { from: 'microphones'; turns: Turn[]; durationMs: number }
  | { from: 'channels'; voices: ChannelVoices }
  | { from: 'voices'; count: number | 'auto' };

/**
 * A microphone for each speaker, or a call with one voice on each stereo channel, needs no guessing.
 * Unless microphones were asked for, no `count` means no labels.
 */
export function chooseSpeakerSource(
  count: number | 'auto' | undefined,
  { channelVoices, turns, durationMs }: PreparedMedia,
): SpeakerSource {
  if (turns) return { from: 'microphones', turns, durationMs };
  if (count === undefined) return { from: 'nowhere' };
  return channelVoices && (count === 'auto' || count === 2)
    ? { from: 'channels', voices: channelVoices }
    : { from: 'voices', count };
}
