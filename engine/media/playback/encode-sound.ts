import * as av from 'node-av/constants';
import type { Demuxer } from '../input/demuxer.ts';
import { MicrophoneDecoders } from '../microphones/decoders.ts';
import type { MixedMicrophone, Remux } from '../model.ts';
import type { StreamWriter } from '../output/copy-stream.ts';
import type { SoundCoding, SoundEncoder } from '../output/sound-encoder.ts';
import { Blender } from '../sound/blender.ts';

/** Keeps everything up to 12 kHz, which is all of speech, and suits both encoders. */
const ENCODER_RATE = 24_000;
const MONO = { rate: ENCODER_RATE, channels: 1 };

/** The quickest settings of each encoder: ten hours must be done inside one function's run. */
export const PLAYBACK_CODINGS: Record<Remux['container'], SoundCoding> = {
  mp4: {
    ...MONO,
    name: av.FF_ENCODER_AAC,
    sampleFormat: av.AV_SAMPLE_FMT_FLTP,
    options: { b: 40_000, aac_coder: 'fast', aac_tns: 0, aac_pns: 0 },
  },
  webm: {
    ...MONO,
    name: av.FF_ENCODER_LIBOPUS,
    sampleFormat: av.AV_SAMPLE_FMT_FLT,
    options: { b: 40_000, compression_level: 0, application: 'lowdelay' },
  },
};

/** Decodes microphones, mends them exactly as for the transcript, and encodes them as one. */
export function encodeSound(
  demuxer: Demuxer,
  encoder: SoundEncoder,
  microphones: MixedMicrophone[],
  durationMs: number,
): StreamWriter {
  const blender = new Blender(ENCODER_RATE, (samples) => encoder.write(samples));
  const decoders = new MicrophoneDecoders(demuxer, ENCODER_RATE);
  for (const microphone of microphones) {
    decoders.addMixed(microphone, (mono, position) => blender.add(mono, position));
  }

  return {
    write: (packet) => decoders.decode(packet),
    finish() {
      decoders.finish(durationMs);
      blender.finish();
      encoder.finish();
    },
    [Symbol.dispose]() {
      for (const part of [decoders, encoder]) part[Symbol.dispose]();
    },
  };
}
