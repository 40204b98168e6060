import type { PreparedMedia } from '../media/model.ts';
import type { ChannelVoices } from './channels/channel-voices.ts';

export type SpeakerSource =
  | { from: 'nowhere' }
  | { from: 'channels'; voices: ChannelVoices }
  | { from: 'voices'; count: number | 'auto' };

/** A call with one voice on each stereo channel needs no guessing. No `count` means no labels. */
export function chooseSpeakerSource(
  count: number | 'auto' | undefined,
  { channelVoices }: PreparedMedia,
): SpeakerSource {
  if (count === undefined) return { from: 'nowhere' };
  return channelVoices && (count === 'auto' || count === 2)
    ? { from: 'channels', voices: channelVoices }
    : { from: 'voices', count };
}
