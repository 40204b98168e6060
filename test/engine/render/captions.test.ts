import { describe, expect, it } from 'vitest';
import { putOnFrames } from '#core/edits/frame-rate.ts';
import { frameAt, ntsc } from '#core/frames/timecode.ts';
import { BUILT_IN_LOOKS } from '#core/looks/built-in-looks.ts';
import { COVERED } from '#core/looks/frame.ts';
import { transcriptOf } from '#test/core/transcript/samples.ts';
import { findPixels, isWhite, isYellow } from '#test/support/decoded.ts';
import { scratchPath } from '#test/support/media.ts';
import { planOf, render, subtitles, video } from './support.ts';

const SIZE = [480, 270];
const PLAIN = { ...BUILT_IN_LOOKS.cinema, size: 9 };
const LIT = { ...PLAIN, highlight: '#ffe03d' };
const short = video({ size: SIZE, durationMs: 200 });

const TIMES = [
  [217, 655],
  [1003, 1670],
  [1702, 2369],
];
const stamp = (ms: number) => `00:00:0${(ms / 1000).toFixed(3).replace('.', ',')}`;
const TIMED = subtitles(
  TIMES.map(([from, to], at) => `${at + 1}\n${stamp(from)} --> ${stamp(to)}\nHello there\n`).join(
    '\n',
  ),
);

/** A single cue, whatever its text. */
function saying(text: string, language = 'en') {
  const transcript = transcriptOf('word', language);
  return { ...transcript, words: [{ ...transcript.words[0], text }] };
}

async function firstFrame(text: string, cut: object = { look: PLAIN }, order = {}) {
  return (
    await render(short, planOf(saying(text), 200, cut), {
      wanted: (index) => index === 0,
      ...order,
    })
  ).pictures[0];
}

describe.each([
  [25, 1],
  [30_000, 1001],
  [60, 1],
])('at %i/%i frames a second', (frames, seconds) => {
  const fps = seconds === 1 ? frames : ntsc(30);
  const path = video({ size: SIZE, durationMs: 2600, rate: [frames, seconds] });

  async function changesOf(captions: typeof TIMED) {
    const { pictures } = await render(path, planOf(captions, 2600, { look: PLAIN }));
    const showing = pictures.map((picture) => findPixels(picture, isWhite).count > 50);
    return pictures.flatMap(({ ms }, index) =>
      showing[index] === (showing[index - 1] ?? false) ? [] : { ms, index },
    );
  }

  it('a cue that is on frames comes and goes on exactly those', async () => {
    const framed = putOnFrames(
      subtitles(
        TIMES.slice(0, 2)
          .map(([from, to]) => `${stamp(from)} --> ${stamp(to)}\nHello\n`)
          .join('\n'),
      ),
      { fps },
    );
    const edges = framed.tracks[0].cues.flatMap(({ startMs, endMs }) => [startMs, endMs]);
    expect((await changesOf(framed)).map(({ index }) => index)).toEqual(
      edges.map((ms) => frameAt(ms, fps)),
    );
  });

  it('any other does so within a frame of its times', async () => {
    const changes = await changesOf(TIMED);
    for (const edgeMs of [217, 655, 1003, 2369]) {
      expect(Math.min(...changes.map(({ ms }) => Math.abs(ms - edgeMs)))).toBeLessThan(1000 / fps);
    }
  });
});

describe('the highlight', () => {
  /** Which third of the line is lit, in each frame. */
  async function litThirds(text: string, language: string) {
    const transcript = transcriptOf(text, language, 80);
    const { pictures } = await render(
      video({ size: SIZE, durationMs: 1200 }),
      planOf(transcript, 1200, { look: LIT }),
    );
    return pictures.map((picture) => {
      const line = findPixels(picture, (colour) => isWhite(colour) || isYellow(colour));
      const lit = findPixels(picture, isYellow);
      return Math.floor((3 * ((lit.left + lit.right) / 2 - line.left)) / (line.right - line.left));
    });
  }
  // Each word lasts 400 ms, which is ten frames.
  const tenOfEach = (thirds: number[]) => thirds.flatMap((third) => Array(10).fill(third));

  it('is on the word that is being spoken, to the frame', async () => {
    expect(await litThirds('hand band sand', 'en')).toEqual(tenOfEach([0, 1, 2]));
  });

  it('goes from right to left in Hebrew', async () => {
    expect(await litThirds('שלום חלום מקום', 'he')).toEqual(tenOfEach([2, 1, 0]));
  });
});

it.each([
  ['Latin', 'ab', 'xy'],
  ['Cyrillic', 'жд', 'юя'],
  ['Greek', 'λξ', 'ψζ'],
  ['Arabic', 'شك', 'صع'],
  ['Hebrew', 'של', 'אק'],
  ['Devanagari', 'कम', 'शह'],
  ['Thai', 'กง', 'ษฮ'],
  ['Chinese', '这说', '龍體'],
  ['Japanese', 'あカ', 'ぬ働'],
  ['Korean', '한글', '뭐꽃'],
  ['signs', '♪😀', '→🚂'],
])(
  '%s has letters of its own, where a missing font would draw equal boxes',
  async (_, one, other) => {
    const [a, b] = [await firstFrame(one), await firstFrame(other)];
    expect(findPixels(a, isWhite).count).toBeGreaterThan(20);
    expect(a.rgb.filter((level, at) => Math.abs(level - b.rgb[at]) > 100).length).toBeGreaterThan(
      60,
    );
  },
);

it.each([
  [
    'en',
    'Internationalisation notwithstanding, extraordinarily uncharacteristic misunderstandings',
  ],
  ['zh', '今天的天气非常好我们一起去公园散步然后回家吃饭看电影'],
  ['th', 'วันนี้อากาศดีมากเราไปเดินเล่นที่สวนสาธารณะด้วยกันแล้วกลับบ้าน'],
])('a long line in %s stays clear of what phone apps cover', async (language, text) => {
  const cut = { look: BUILT_IN_LOOKS.bold, framing: { aspect: '9:16' } };
  const plan = planOf(transcriptOf(text, language, 10), 1000, cut);
  const { pictures } = await render(video({ durationMs: 1000 }), plan, {
    wanted: (index) => index % 6 === 0,
  });
  for (const picture of pictures) {
    const drawn = findPixels(picture, (colour) => isWhite(colour) || isYellow(colour));
    expect(drawn.count).toBeGreaterThan(500);
    expect(Math.min(drawn.left, 1 - drawn.right)).toBeGreaterThan(COVERED.side - 0.01);
    expect(1 - drawn.bottom).toBeGreaterThan(COVERED.bottom);
  }
});

describe('text that looks like a command', () => {
  it.each([
    String.raw`{\an8\c&H00FFFF&}hi`,
    String.raw`\{\an8}hi\N\Nthere`,
    'a\\',
    'hi\nDialogue: 0,0:00:00.00,0:00:09.00,Default,,0,0,0,,{\\an8}up',
  ])('%j is drawn as it is, on one line', async (text) => {
    const picture = await firstFrame(text, { look: { ...PLAIN, size: 4.5 } });
    const drawn = findPixels(picture, (colour) => colour.every((level) => level > 170));
    expect(drawn.count).toBeGreaterThan(0);
    expect(drawn.top).toBeGreaterThan(0.85);
    expect(findPixels(picture, isYellow).count).toBe(0);
  });

  it('in a path is only a path', async () => {
    const plain = await firstFrame('Hello');
    const folder = scratchPath("it's: [a],b;movie=x\\ %d");
    const picture = await firstFrame('Hello', undefined, { folder, outPath: `${folder}.mp4` });
    expect(picture.rgb).toSatisfy((rgb) => Buffer.from(plain.rgb).equals(rgb));
  });
});
