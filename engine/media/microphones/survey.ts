import { Refusal } from '../../refusal.ts';
import { judgeHeader } from '../check/judge-header.ts';
import { LevelMeter, type Levels } from '../check/level-meter.ts';
import type { Timing } from '../check/timing-notices.ts';
import { Demuxer } from '../input/demuxer.ts';
import type { Upload } from '../input/upload.ts';
import type { Microphone } from '../model.ts';
import { PADDING_MS, WAV_RATE } from '../read-track.ts';
import { MicrophoneDecoders, tracksOf } from './decoders.ts';

export interface SurveyOptions {
  microphones: Microphone[];
  /** The survey stops here. */
  untilMs: number;
  onProgress: (fraction: number) => void;
}

export interface MicrophoneReading extends Timing {
  microphone: Microphone;
  levels: Levels;
}

export interface Survey {
  /** Of the microphones that can be decoded. */
  readings: MicrophoneReading[];
  hasPicture: boolean;
  /** Whether the file ended before `untilMs`. */
  isWhole: boolean;
  durationMs: number;
}

/** Measures several microphones in one pass, and writes nothing. */
export async function survey(upload: Upload, options: SurveyOptions): Promise<Survey> {
  await using demuxer = await Demuxer.open(upload);
  using decoders = new MicrophoneDecoders(demuxer, WAV_RATE);
  const measured = options.microphones.flatMap((microphone) => {
    const meter = new LevelMeter(WAV_RATE);
    try {
      return { ...decoders.add(microphone, (stereo) => meter.add(stereo)), levels: meter.levels };
    } catch (error) {
      // A track that can't be decoded is no reason to give up on the others.
      if (error instanceof Refusal) return [];
      throw error;
    }
  });
  const soundEndMs = (): number =>
    Math.max(0, ...measured.map(({ timeline }) => timeline.positionMs));

  const { clock } = demuxer;
  let hasPicture = false;
  let isWhole = true;
  for await (const packet of demuxer.packets(tracksOf(options.microphones))) {
    isWhole = Math.max(clock.endMs, soundEndMs()) <= options.untilMs + PADDING_MS;
    if (!isWhole) break;
    hasPicture ||= packet.track === undefined;
    decoders.decode(packet);
    options.onProgress(demuxer.position / upload.bytes.size);
  }
  decoders.finish();

  const durationMs = Math.round(Math.max(soundEndMs(), hasPicture ? clock.endMs : 0));
  const readings = measured.map(({ microphone, levels, timeline, decoder }) => ({
    microphone,
    levels,
    durationMs,
    soundEndMs: soundEndMs(),
    header: judgeHeader(demuxer, upload.structure, decoder.report, durationMs),
    timeline: timeline.report,
    decoding: decoder.report,
    jumpsMs: clock.jumpsMs,
  }));
  return { readings, hasPicture, isWhole, durationMs };
}
