import type { Peaks } from '#core/media/peaks.ts';
import { countWhile } from '#core/transcript/runs.ts';
import type { Turn } from '../../speech/channels/turns.ts';
import { Demuxer } from '../input/demuxer.ts';
import type { Upload } from '../input/upload.ts';
import type { MixedMicrophone } from '../model.ts';
import { WAV_RATE } from '../read-track.ts';
import { Blender } from '../sound/blender.ts';
import { PeakMeter } from '../sound/peak-meter.ts';
import { WavWriter } from '../sound/wav-writer.ts';
import { MicrophoneDecoders, tracksOf } from './decoders.ts';

const SAMPLES_PER_MS = WAV_RATE / 1000;

export interface WriteTurnsOptions {
  microphones: MixedMicrophone[];
  turns: Turn[];
  durationMs: number;
  wavPath: string;
  onProgress: (fraction: number) => void;
}

/** Puts whatever of a microphone's samples lies in one of its turns where that turn belongs. */
function copyIntoTurns(wav: WavWriter, turns: Turn[], mono: Float32Array, position: number): void {
  const first = countWhile(turns, ({ endMs }) => endMs * SAMPLES_PER_MS <= position);
  const end = countWhile(turns, ({ startMs }) => startMs * SAMPLES_PER_MS < position + mono.length);
  for (const { startMs, endMs, wavStartMs } of turns.slice(first, end)) {
    const from = Math.max(position, startMs * SAMPLES_PER_MS);
    const samples = mono.subarray(from - position, endMs * SAMPLES_PER_MS - position);
    wav.writeAt(from + (wavStartMs - startMs) * SAMPLES_PER_MS, samples);
  }
}

/** Writes the turns as one WAV, and gives the waveform of all the microphones together. */
export async function writeTurns(upload: Upload, options: WriteTurnsOptions): Promise<Peaks> {
  const { microphones } = options;
  await using demuxer = await Demuxer.open(upload);
  using decoders = new MicrophoneDecoders(demuxer, WAV_RATE);
  using wav = new WavWriter(options.wavPath, WAV_RATE);
  const peakMeter = new PeakMeter(WAV_RATE);
  const blender = new Blender(WAV_RATE, (samples) => peakMeter.add(samples));

  for (const [index, microphone] of microphones.entries()) {
    const turns = options.turns.filter((turn) => turn.microphone === index);
    decoders.addMixed(microphone, (mono, position) => {
      blender.add(mono, position);
      copyIntoTurns(wav, turns, mono, position);
    });
  }
  for await (const packet of demuxer.packets(tracksOf(microphones))) {
    decoders.decode(packet);
    options.onProgress(demuxer.position / upload.bytes.size);
  }
  decoders.finish(options.durationMs);
  blender.finish();
  wav.finish();
  return peakMeter.finish();
}
