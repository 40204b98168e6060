import type { Peaks } from '#core/media/peaks.ts';
import { judgeHeader, type HeaderVerdict } from './check/judge-header.ts';
import { LevelMeter, type Levels } from './check/level-meter.ts';
import { Demuxer } from './input/demuxer.ts';
import type { Upload } from './input/upload.ts';
import type { Mix } from './model.ts';
import { TooLong } from './refusals.ts';
import { Mixer } from './sound/mixer.ts';
import { PeakMeter } from './sound/peak-meter.ts';
import { Timeline, type TimelineReport } from './sound/timeline.ts';
import { TrackDecoder, type DecodingReport } from './sound/track-decoder.ts';
import { WavWriter } from './sound/wav-writer.ts';

export const WAV_RATE = 16_000;
/** Encoders pad the end, and a recording of exactly the limit should pass. */
export const PADDING_MS = 250;

export interface ReadTrackOptions {
  track: number;
  mix: Mix;
  wavPath: string;
  maxDurationMs: number;
  onProgress: (fraction: number) => void;
}

/** All that one pass over a track finds out. */
export interface TrackReading {
  track: number;
  durationMs: number;
  soundEndMs: number;
  hasPicture: boolean;
  header: HeaderVerdict;
  timeline: TimelineReport;
  decoding: DecodingReport;
  jumpsMs: number[];
  /** The sound's packets are all of one size, give or take a byte of padding. */
  constantBitRate: boolean;
  levels: Levels;
  peaks: Peaks;
}

/** Decodes one track from end to end, measuring it and writing it as WAV. */
export async function readTrack(upload: Upload, options: ReadTrackOptions): Promise<TrackReading> {
  const { track, maxDurationMs } = options;
  await using demuxer = await Demuxer.open(upload);
  const sound = demuxer.sound(track);

  const checkLength = (ms: number): void => {
    if (ms > maxDurationMs + PADDING_MS) throw new TooLong(maxDurationMs);
  };
  const levelMeter = new LevelMeter(WAV_RATE);
  const peakMeter = new PeakMeter(WAV_RATE);
  const mixer = new Mixer(options.mix, WAV_RATE);
  using wav = new WavWriter(options.wavPath, WAV_RATE);
  const writtenMs = (): number => Math.round((1000 * wav.sampleCount) / WAV_RATE);

  using timeline = new Timeline({
    rate: WAV_RATE,
    hasPicture: demuxer.picture !== undefined,
    onSamples(stereo) {
      const mono = mixer.toMono(stereo);
      levelMeter.add(stereo);
      peakMeter.add(mono);
      wav.write(mono);
      checkLength(writtenMs());
    },
  });
  using decoder = new TrackDecoder(sound, timeline);

  const { clock } = demuxer;
  const packetSizes = new PacketSizes();
  let hasPicture = false;
  for await (const timed of demuxer.packets([track])) {
    checkLength(clock.endMs);
    if (timed.track === track) {
      packetSizes.add(timed.packet.size);
      decoder.decode(timed);
      options.onProgress(demuxer.position / upload.bytes.size);
    } else {
      hasPicture = true;
    }
  }
  decoder.finish();
  const soundEndMs = timeline.positionMs;
  timeline.fillUntil(hasPicture ? clock.endMs : soundEndMs);
  wav.finish();

  return {
    track,
    durationMs: writtenMs(),
    soundEndMs,
    hasPicture,
    header: judgeHeader(demuxer, upload.structure, decoder.report, writtenMs()),
    timeline: timeline.report,
    decoding: decoder.report,
    jumpsMs: clock.jumpsMs,
    constantBitRate: packetSizes.areEven,
    levels: levelMeter.levels,
    peaks: peakMeter.finish(),
  };
}

/** The spread of a track's packet sizes, leaving out the last, which may carry a tag. */
class PacketSizes {
  private smallest = Infinity;
  private largest = 0;
  private latest?: number;

  add(size: number): void {
    this.smallest = Math.min(this.smallest, this.latest ?? size);
    this.largest = Math.max(this.largest, this.latest ?? size);
    this.latest = size;
  }

  get areEven(): boolean {
    return this.largest - this.smallest <= 1;
  }
}
