import { rm } from 'node:fs/promises';
import { FFmpegError } from 'node-av/lib';
import { Demuxer } from './input/demuxer.ts';
import { openUpload, type Upload } from './input/upload.ts';
import { tracksOf } from './microphones/decoders.ts';
import type { MediaSource, PlaybackCopy, PreparedMedia, Remux } from './model.ts';
import { copyStream, Uncopyable } from './output/copy-stream.ts';
import { Muxer } from './output/muxer.ts';
import { SoundEncoder } from './output/sound-encoder.ts';
import { encodeSound, PLAYBACK_CODINGS } from './playback/encode-sound.ts';

const SMALL_AUDIO: Remux = { container: 'mp4', copyPicture: false, copySound: false };

export interface PlaybackCopyOptions {
  source: MediaSource;
  outPath: string;
  /** What `prepareAudio` returned for the same source. */
  prepared: PreparedMedia;
  /** Write the small audio copy, even if the original plays or has a picture. */
  audioOnly?: boolean;
}

/** Makes sure of a file that every browser plays and seeks in, on the transcript's clock. */
export async function writePlaybackCopy(options: PlaybackCopyOptions): Promise<PlaybackCopy> {
  const { playback, hasVideo } = options.prepared;
  const plan = options.audioOnly ? undefined : playback;
  if (plan?.kind === 'original') return { ...plan, hasVideo };

  using upload = await openUpload(options.source);
  if (plan?.kind === 'remux') {
    try {
      await write(upload, plan, options);
      const contentType = `${plan.copyPicture ? 'video' : 'audio'}/${plan.container}`;
      return { kind: 'remux', contentType, hasVideo: plan.copyPicture };
    } catch (error) {
      // Whatever the new container won't take, or the disk won't hold, the sound alone will do.
      if (!(error instanceof Uncopyable || error instanceof FFmpegError)) throw error;
    }
  }
  await write(upload, SMALL_AUDIO, options);
  return { kind: 'audio', contentType: 'audio/mp4', hasVideo: false };
}

/** Leaves a whole file or none. */
async function write(upload: Upload, remux: Remux, options: PlaybackCopyOptions): Promise<void> {
  try {
    await transfer(upload, remux, options);
  } catch (error) {
    await rm(options.outPath, { force: true });
    throw error;
  }
}

async function transfer(
  upload: Upload,
  { container, copyPicture, copySound }: Remux,
  { outPath, prepared }: PlaybackCopyOptions,
): Promise<void> {
  await using demuxer = await Demuxer.open(upload);
  const { picture } = demuxer;
  const { track, mix, microphones = [{ track, mix }], durationMs } = prepared;

  using muxer = new Muxer(outPath, container);
  using pictureWriter = picture && copyPicture ? copyStream(picture, muxer) : undefined;
  using soundWriter = copySound
    ? copyStream(demuxer.sound(track), muxer)
    : encodeSound(
        demuxer,
        new SoundEncoder(muxer, PLAYBACK_CODINGS[container]),
        microphones,
        durationMs,
      );

  muxer.start();
  for await (const packet of demuxer.packets(tracksOf(microphones))) {
    const writer = packet.track === undefined ? pictureWriter : soundWriter;
    writer?.write(packet);
  }
  pictureWriter?.finish();
  soundWriter.finish();
  await muxer.finish();
}
