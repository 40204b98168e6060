import { describe, expect, it } from 'vitest';
import { ClipClock } from '#core/clips/clip-clock.ts';
import { RENDER_RATE, renderSound } from '#engine/media/render/sound/render-sound.ts';
import { colourAt, decode, type Picture } from '#test/support/decoded.ts';
import { concatenate, make, makeWav, scratchPath } from '#test/support/media.ts';
import { RATE } from '#test/support/media-writer.ts';
import { bare, render, video } from './support.ts';

const BITS = 12;
const SIZE = [8 * BITS, 32];

/** Each frame shows its own number, as stripes. */
const paint = (frame: number, x: number) => ((frame >> Math.floor(x / 8)) & 1 ? 220 : 30);
const numberOf = (picture: Picture) =>
  Array.from({ length: BITS }, (_, bit) =>
    colourAt(picture, (bit + 0.5) / BITS, 0.5)[0] > 128 ? 1 << bit : 0,
  ).reduce((a, b) => a + b);

/** A beep of 50 ms at each whole second. */
const beeps = (seconds: number) =>
  Float32Array.from({ length: seconds * RATE }, (_, at) =>
    at % RATE < RATE / 20 ? 0.8 * Math.sin(at / 2) : 0,
  );

function beepsIn(sound: Float32Array) {
  const startsMs: number[] = [];
  sound.forEach((sample, at) => {
    const ms = (1000 * at) / RENDER_RATE;
    if (Math.abs(sample) > 0.3 && ms - (startsMs.at(-1) ?? -Infinity) > 150) startsMs.push(ms);
  });
  return startsMs;
}

/** Each holds one beep, starts and ends between frames, and some are far enough apart to seek. */
const SECONDS = [...Array.from({ length: 24 }, (_, at) => at + 1), 41, 42, 43, 44, 45, 58, 59];
const SPANS = SECONDS.map((second) => ({
  startMs: 1000 * second - 113 - 7 * (second % 9),
  endMs: 1000 * second + 291 + 11 * (second % 7),
}));

async function expectInStep(path: string, frameMs: number) {
  let frames = 0;
  const { pictures, sound } = await render(path, bare(SPANS), {
    isPartOver: () => ++frames % 37 === 0,
  });
  const clock = new ClipClock(SPANS);
  expect(frames).toBeGreaterThan(9 * 37);
  expect(Math.abs(pictures.length * frameMs - clock.durationMs)).toBeLessThan(frameMs);
  pictures.forEach(({ ms }, index) => expect(ms).toBeCloseTo(index * frameMs, 0));

  const heard = beepsIn(sound);
  expect(heard).toHaveLength(SECONDS.length);
  heard.forEach((ms, index) => {
    const secondMs = 1000 * SECONDS[index];
    expect(Math.abs(ms - clock.toClip(secondMs)), `sound at ${secondMs}`).toBeLessThan(15);
    const picture = pictures.find((each) => each.ms >= ms);
    const lateMs = picture.ms - ms - (numberOf(picture) * frameMs - secondMs);
    expect(Math.abs(lateMs), `picture at ${secondMs}`).toBeLessThan(40);
  });
}

describe('sound and picture stay together through many cuts and parts', () => {
  it.each([
    ['mp4', 'libx264', [30_000, 1001]],
    ['matroska', 'libx264', [25, 1]],
    ['mpegts', 'mpeg2video', [25, 1]],
    ['avi', 'mpeg4', [25, 1]],
  ])('of %s with %s at %j', async (format, codec, rate) => {
    const path = video({ codec, size: SIZE, durationMs: 60_000, rate, paint }, format, beeps(60));
    await expectInStep(path, (1000 * rate[1]) / rate[0]);
  });

  it('of two broadcasts that were joined, so that the clock starts again', async () => {
    const half = (first: number) =>
      video(
        {
          codec: 'mpeg2video',
          size: SIZE,
          durationMs: 30_000,
          paint: (frame, x) => paint(first + frame, x),
        },
        'mpegts',
        beeps(30),
      );
    const span = { startMs: 44_500, endMs: 45_500 };
    const { pictures, sound } = await render(concatenate(half(0), half(750)), bare([span]));
    const [ms] = beepsIn(sound);
    const picture = pictures.find((each) => each.ms >= ms);
    expect(Math.abs(picture.ms - ms - (40 * numberOf(picture) - 45_000))).toBeLessThan(40);
  });
});

it('holds a picture for as long as a recorded screen stood still', async () => {
  const path = video({ size: SIZE, durationMs: 12_000, stillMs: [1000, 11_000], paint });
  const { pictures } = await render(path, bare([{ startMs: 7000, endMs: 12_000 }]));
  const shownAt = (ms: number) => numberOf(pictures.find((each) => each.ms >= ms - 7001));
  expect(pictures).toHaveLength(150);
  expect([7000, 10_900, 11_000, 11_600].map(shownAt)).toEqual([24, 24, 275, 290]);
});

describe('sound alone', () => {
  async function mp3Of(path: string, spans: object[], tracks = [0]) {
    const outPath = scratchPath('out.mp3');
    await renderSound({ source: { path }, tracks, spans, container: 'mp3', outPath });
    return decode(outPath);
  }
  const tone = (step: number) =>
    Float32Array.from({ length: 3 * RATE }, (_, at) => 0.4 * Math.sin(at * step));
  const peak = (samples: Float32Array) =>
    samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

  it('is cut with no click, even in the middle of a loud note', async () => {
    // Each join is from a crest to a trough.
    const spans = [
      { startMs: 100, endMs: 605 },
      { startMs: 1015, endMs: 1505 },
      { startMs: 2015, endMs: 2500 },
    ];
    const { streams, sound } = await mp3Of(makeWav(tone((2 * Math.PI * 50) / RATE)), spans);
    expect(streams.map(({ codec }) => codec)).toEqual(['mp3']);
    expect(sound).toHaveLength((1480 * RENDER_RATE) / 1000);
    expect(peak(sound)).toBeGreaterThan(0.35);
    expect(peak(sound.subarray(1).map((sample, at) => sample - sound[at]))).toBeLessThan(0.01);
  });

  it('has every microphone that was transcribed', async () => {
    const [early, late] = [tone(0.2).fill(0, RATE), tone(0.3).fill(0, 0, 2 * RATE)];
    const path = make({
      format: 'matroska',
      tracks: [early, late].map((each) => ({ codec: 'flac', channels: [each] })),
    });
    const loudSeconds = async (tracks: number[]) => {
      const { sound } = await mp3Of(path, [{ startMs: 0, endMs: 3000 }], tracks);
      return [0.5, 1.5, 2.5].map(
        (at) => peak(sound.subarray(at * RENDER_RATE, (at + 0.1) * RENDER_RATE)) > 0.2,
      );
    };
    expect(await loudSeconds([1])).toEqual([false, false, true]);
    expect(await loudSeconds([0, 1])).toEqual([true, false, true]);
  });
});
