import * as av from 'node-av/constants';
import { ClipClock } from '#core/clips/clip-clock.ts';
import type { Peaks } from '#core/media/peaks.ts';
import type { TimeSpan } from '#core/transcript/model.ts';
import { lastOf, type Run, splitIntoRuns } from '#core/transcript/runs.ts';
import { Demuxer, type TimedPacket, timeOf } from '../../input/demuxer.ts';
import { openUpload } from '../../input/upload.ts';
import type { MediaSource } from '../../model.ts';
import { Muxer } from '../../output/muxer.ts';
import { type SoundCoding, SoundEncoder } from '../../output/sound-encoder.ts';
import { PeakMeter } from '../../sound/peak-meter.ts';
import { silencer } from './silencer.ts';
import { Splicer } from './splicer.ts';
import { StereoMix } from './stereo-mix.ts';

export const RENDER_RATE = 48_000;
const STEREO = { rate: RENDER_RATE, channels: 2, sampleFormat: av.AV_SAMPLE_FMT_FLTP };

export const RENDER_CODINGS = {
  mp4: { ...STEREO, name: av.FF_ENCODER_AAC, options: { b: 160_000, aac_coder: 'fast' } },
  mp3: { ...STEREO, name: av.FF_ENCODER_LIBMP3LAME, options: { b: 160_000, compression_level: 7 } },
} satisfies Record<string, SoundCoding>;

/** A decoder needs a few packets to settle, and holds a few back. */
const MARGIN_MS = 1000;
/** A shorter cut is quicker to decode than to skip. */
const FAR_MS = 10_000;

export interface SoundOrder {
  source: MediaSource;
  /** These are added up. */
  tracks: number[];
  spans: TimeSpan[];
  /** What is made silent, on the clock of what is written. */
  silences?: readonly TimeSpan[];
  container: keyof typeof RENDER_CODINGS;
  outPath: string;
  onProgress?: (fraction: number) => void;
}

interface Reading {
  demuxer: Demuxer;
  packets: AsyncIterator<TimedPacket, void>;
  tracks: number[];
  onSamples: (left: Float32Array, right: Float32Array) => void;
  onTime: (sourceMs: number) => void;
}

/** Decodes straight through some spans that are near one another. */
async function readStretch(spans: Run<TimeSpan>, reading: Reading): Promise<void> {
  const { demuxer, packets, tracks } = reading;
  const startMs = Math.max(0, spans[0].startMs - MARGIN_MS);
  const { endMs } = lastOf(spans);
  const clock = { rate: RENDER_RATE, startMs };
  const splicer = new Splicer(spans, clock, reading.onSamples);
  using mix = new StereoMix(demuxer, { ...clock, tracks, onSamples: (all) => splicer.add(all) });

  if (startMs > FAR_MS / 2) demuxer.skipTo(startMs);
  const unfinished = new Set(tracks);
  let hasBegun = startMs === 0;
  while (unfinished.size > 0) {
    const { value: timed } = await packets.next();
    if (!timed) break;
    if (timed.track === undefined) continue;
    const ms = timeOf(timed);
    // A packet that has no time follows the one before it.
    if (ms !== undefined) hasBegun = startMs === 0 || ms >= startMs;
    if (ms !== undefined && ms > endMs + MARGIN_MS) unfinished.delete(timed.track);
    else if (hasBegun) mix.decode(timed);
    if (ms !== undefined) reading.onTime(ms);
  }
  mix.finish(endMs);
}

/** Writes the spans' sound as one, to the sample, and gives its waveform. */
export async function renderSound(order: SoundOrder): Promise<Peaks> {
  const { tracks, spans, container } = order;
  using upload = await openUpload(order.source);
  await using demuxer = await Demuxer.open(upload);
  using muxer = new Muxer(order.outPath, container);
  using encoder = new SoundEncoder(muxer, RENDER_CODINGS[container]);
  const meter = new PeakMeter(RENDER_RATE);
  const clock = new ClipClock(spans);

  const silence = silencer(order.silences ?? [], RENDER_RATE);
  const packets = demuxer.packets(tracks);
  const reading: Reading = {
    demuxer,
    packets,
    tracks,
    onSamples(left, right) {
      silence(left, right);
      encoder.write(left, right);
      meter.add(left.map((sample, at) => (sample + (right[at] ?? 0)) / 2));
    },
    onTime: (ms) => order.onProgress?.(clock.toClip(ms) / clock.durationMs),
  };
  muxer.start();
  try {
    const isFar = (before: TimeSpan, span: TimeSpan): boolean =>
      span.startMs - before.endMs > FAR_MS;
    for (const stretch of splitIntoRuns(spans, isFar)) await readStretch(stretch, reading);
  } finally {
    await packets.return(undefined);
  }
  encoder.finish();
  await muxer.finish();
  return meter.finish();
}
