import type { AVPixelFormat } from 'node-av/constants';
import { avGetPixFmtName } from 'node-av/lib';
import type { Frames } from '#core/transcript/model.ts';
import type { SoundTrack } from '../model.ts';
import { refusals } from '../refusals.ts';
import { Demuxer } from './demuxer.ts';
import { refusalAsText } from './not-media.ts';
import { codecName, describeTrack, usualTrackOf } from './streams.ts';
import type { Structure } from './structure/structure.ts';
import type { Upload } from './upload.ts';

/** What a file's header says that it holds. Formats and codecs go by FFmpeg's names. */
export interface Probe {
  format: string;
  webType: Structure['webType'];
  originMs: number;
  tracks: SoundTrack[];
  /** For each track. */
  soundCodecs: string[];
  /** The track that a player would choose. */
  usualTrack: number;
  picture?: { codec: string; pixelFormat: string | null };
  frames?: Frames;
}

export async function probe(upload: Upload): Promise<Probe> {
  await using demuxer = await Demuxer.open(upload);
  const { sounds, picture } = demuxer;
  if (sounds.length === 0) throw refusalAsText(upload.head) ?? refusals.noSound();

  return {
    format: demuxer.first.format,
    webType: upload.structure.webType,
    originMs: demuxer.first.originMs,
    tracks: sounds.map(describeTrack),
    soundCodecs: sounds.map(codecName),
    usualTrack: usualTrackOf(sounds),
    frames: demuxer.first.frames,
    picture: picture && {
      codec: codecName(picture),
      pixelFormat: avGetPixFmtName(picture.codecpar.format as AVPixelFormat),
    },
  };
}
