import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writePlaybackCopy } from '#engine/media/playback-copy.ts';
import { prepareAudio } from '#engine/media/prepare-audio.ts';
import { quantile } from '#engine/speech/numbers.ts';
import { excerpt, joined, lengthMs } from '#test/support/media-sounds.ts';
import { writeMedia } from '#test/support/media-writer.ts';
import { soundOf, writeWav } from '#test/support/speech-sounds.ts';
import type { Bench, Figure } from './bench.ts';
import { LONG_READING, recordingsIn } from './corpus.ts';

const SIX_MINUTES_MS = 360_000;
const MAX_PEAK_MB = 2200;
/** How many times as fast as the peer we must be, with each of its models. */
const LEADS = { small: 2.5, 'large-v3-turbo': 8 };

/** One run of ours is short enough for the machine's neighbours to move it by a fifth. */
const ROUNDS = 3;

const median = (values: number[]) => quantile(values, 0.5);
const seconds = (value: number) => `${value.toFixed(1)} s`;

/** A first run builds or downloads things, and fills the disk cache. */
const warmUpFile = (bench: Bench) => recordingsIn(bench.settings.corpus, 'timed').slice(0, 1);

export function speedFigures(bench: Bench): Figure[] {
  const files = [join(bench.settings.corpus, LONG_READING)];
  bench.runOurs(warmUpFile(bench), 'timing');
  const rounds = Array.from({ length: ROUNDS }, () => ({
    plain: bench.runOurs(files, 'timing').seconds,
    labelled: bench.runOurs(files, 'timing', '--speakers', 'auto').seconds,
  }));
  const ours = median(rounds.map(({ plain }) => plain));
  const withSpeakers = median(rounds.map(({ labelled }) => labelled));

  const againstPeer = Object.entries(LEADS).map(([model, lead]) => {
    bench.runPeer(warmUpFile(bench), 'timing', model);
    const peers = bench.runPeer(files, 'timing', model).seconds;
    return {
      name: `Speed against the peer's fastest mode, with ${model}`,
      measured: `${(peers / ours).toFixed(2)} times: ${seconds(ours)} against ${seconds(peers)}`,
      target: `${lead} times`,
      isMet: peers / ours >= lead,
    };
  });
  const added = withSpeakers / ours - 1;
  const speakers = {
    name: 'Time that speakers add',
    measured: `${Math.round(100 * added)}%: ${seconds(withSpeakers)}`,
    target: 'a third',
    isMet: added <= 1 / 3,
  };
  return [...againstPeer, speakers];
}

/** Six minutes of the long reading as a 128 kbit/s stereo MP3, and that ten times over. */
async function makeMp3s(bench: Bench) {
  const reading = await soundOf(join(bench.settings.corpus, LONG_READING));
  const copies = Array(Math.ceil(SIX_MINUTES_MS / lengthMs(reading))).fill(reading);
  const sound = excerpt(joined(...copies), 0, SIX_MINUTES_MS);
  const short = writeMedia(bench.path('six-minutes.mp3'), {
    format: 'mp3',
    // With no headers, copies join into one stream.
    options: { write_xing: 0, id3v2_version: 0 },
    tracks: [{ codec: 'libmp3lame', channels: [sound, sound], rate: 44_100, bitRate: 128_000 }],
  });
  const hour = bench.path('hour.mp3');
  writeFileSync(hour, Buffer.concat(Array(10).fill(readFileSync(short))));
  return { short, hour };
}

export async function lengthFigures(bench: Bench): Promise<Figure[]> {
  const files = await makeMp3s(bench);
  bench.runOurs(warmUpFile(bench), 'timing');
  const [short, hour] = [files.short, files.hour].map((file) =>
    bench.runOurs([file], 'timing', '--speakers', 'auto'),
  );
  const ratio = hour.seconds / short.seconds;
  return [
    {
      name: 'An hour against six minutes',
      measured: `${ratio.toFixed(1)} times: ${seconds(hour.seconds)} against ${seconds(short.seconds)}`,
      target: '11 times',
      isMet: ratio <= 11,
    },
    {
      name: 'The same in processor time',
      measured: `${seconds(hour.cpuSeconds)} against ${seconds(short.cpuSeconds)}`,
    },
    {
      name: 'Peak memory for each',
      measured: `${Math.round(hour.peakMb)} MB and ${Math.round(short.peakMb)} MB`,
      target: `under ${MAX_PEAK_MB} MB`,
      isMet: Math.max(hour.peakMb, short.peakMb) < MAX_PEAK_MB,
    },
  ];
}

/** Each chunk has English and Japanese, so the two large models keep putting each other out. */
export async function mixedMemoryFigures(bench: Bench): Promise<Figure[]> {
  const { corpus } = bench.settings;
  const reading = excerpt(await soundOf(join(corpus, LONG_READING)), 0, 150_000);
  const clips = await Promise.all(recordingsIn(corpus, 'multilingual', 'ja-').map(soundOf));
  const japanese = excerpt(joined(...Array(20).fill(clips).flat()), 0, 270_000);
  const half = excerpt(japanese, 0, 120_000);
  const sound = joined(reading, half, japanese, reading, half);

  const file = writeWav(bench.path('mixed.wav'), sound);
  const { peakMb, seconds: taken } = bench.runOurs([file], 'timing', '--speakers', 'auto');
  return [
    {
      name: `Peak memory for ${seconds(lengthMs(sound) / 1000)} of English and Japanese`,
      measured: `${Math.round(peakMb)} MB, in ${seconds(taken)}`,
      target: `under ${MAX_PEAK_MB} MB`,
      isMet: peakMb < MAX_PEAK_MB,
    },
  ];
}

export async function prepareFigures(bench: Bench): Promise<Figure[]> {
  const source = { path: (await makeMp3s(bench)).hour };
  const began = performance.now();
  const prepared = await prepareAudio({ source, wavPath: bench.path('hour.wav') });
  await writePlaybackCopy({ source, prepared, outPath: bench.path('hour-playback') });
  const taken = (performance.now() - began) / 1000;
  const name = 'Prepare, for an hour of MP3';
  return [{ name, measured: seconds(taken), target: 'under 60 s', isMet: taken < 60 }];
}
