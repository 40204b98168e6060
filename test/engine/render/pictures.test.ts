import * as av from 'node-av/constants';
import { Rational } from 'node-av/lib';
import { describe, expect, it } from 'vitest';
import { makeThumbnail } from '#engine/media/render/thumbnail.ts';
import { colourAt, decode, findPixels, isWhite, type Picture } from '#test/support/decoded.ts';
import { fixture } from '#test/support/fixture.ts';
import { bare, render, video } from './support.ts';

const SPANS = [{ startMs: 0, endMs: 160 }];
const film = (picture: object, format?: string) =>
  video({ durationMs: 400, size: [160, 96], ...picture }, format);
const frameOf = async (path: string, cut?: object, order?: object) =>
  (await render(path, bare(SPANS, cut), order)).pictures[2];
const sizeOf = ({ width, height }: Picture) => [width, height];
const greyAt = (picture: Picture, across: number, down: number) =>
  colourAt(picture, across, down)[1];

/** Only its top left quarter is bright. */
const corner = (_: number, x: number, y: number) => (x < 80 && y < 48 ? 235 : 16);

it.each([
  ['upright', [1, 0, 0, 0, 1], [160, 96], [0.25, 0.25]],
  ['turned right', [0, 1, 0, -1, 0], [96, 160], [0.75, 0.25]],
  ['turned left', [0, -1, 0, 1, 0], [96, 160], [0.25, 0.75]],
  ['upside down', [-1, 0, 0, 0, -1], [160, 96], [0.75, 0.75]],
  ['mirrored', [-1, 0, 0, 0, 1], [160, 96], [0.75, 0.25]],
])('a phone video that is shown %s comes out so', async (_, matrix, size, [across, down]) => {
  const picture = await frameOf(film({ paint: corner, matrix }));
  const { left, right, top, bottom } = findPixels(picture, isWhite);
  expect(sizeOf(picture)).toEqual(size);
  expect([(left + right) / 2, (top + bottom) / 2]).toEqual([
    expect.closeTo(across, 1),
    expect.closeTo(down, 1),
  ]);
});

it('makes an odd size even, wide pixels square, and 4K into HD', async () => {
  const odd = film({ codec: 'libvpx', size: [161, 97] }, 'matroska');
  const wide = film({ fields: { sampleAspectRatio: new Rational(3, 2) } });
  expect(sizeOf(await frameOf(odd))).toEqual([160, 96]);
  expect(sizeOf(await frameOf(wide))).toEqual([240, 96]);
  expect(sizeOf(await frameOf(film({ size: [3840, 2160], durationMs: 120 })))).toEqual([
    1920, 1080,
  ]);
});

it('leaves no combing in an interlaced picture', async () => {
  // A bar that has moved on by the time of each second field.
  const paint = (frame: number, x: number, y: number) =>
    Math.abs(x - 20 - 30 * frame - 15 * (y % 2)) < 7 ? 235 : 16;
  const fields = { flags: av.AV_CODEC_FLAG_INTERLACED_DCT, bitRate: 4_000_000n };
  const frameFields = { flags: av.AV_FRAME_FLAG_INTERLACED | av.AV_FRAME_FLAG_TOP_FIELD_FIRST };
  const combing = ({ rgb, width }: Picture) =>
    rgb.filter((level, at) => Math.abs(level - rgb[at + 3 * width]) > 100).length;
  const path = film({ codec: 'mpeg2video', paint, fields, frameFields }, 'mpegts');
  expect(combing(decode(path).pictures[2])).toBeGreaterThan(5000);
  expect(combing(await frameOf(path))).toBeLessThan(50);
});

it.each([
  // The levels of black, of a grey card (26 nits), of white (203 nits) and of 1,000 nits.
  ['PQ', av.AVCOL_TRC_SMPTE2084, [16, 99, 143, 181]],
  ['HLG', av.AVCOL_TRC_ARIB_STD_B67, [16, 99, 180, 235]],
])('brings %s into the usual range, with white near white', async (_, colorTrc, levels) => {
  const fields = {
    colorTrc,
    colorPrimaries: av.AVCOL_PRI_BT2020,
    colorSpace: av.AVCOL_SPC_BT2020_NCL,
  };
  const picture = await frameOf(
    film({ fields, paint: (_frame, x) => levels[Math.min(3, Math.floor(x / 40))] }),
  );
  const [black, grey, white, highlight] = [0.12, 0.37, 0.62, 0.87].map((across) =>
    greyAt(picture, across, 0.5),
  );
  expect(black).toBeLessThan(5);
  expect(Math.abs(grey - 110)).toBeLessThan(15);
  expect(white).toBeGreaterThan(215);
  expect(highlight).toBeGreaterThan(white + 10);
});

describe('another shape', () => {
  const ramp = film({ paint: (_, x) => 16 + (219 * x) / 160 });

  it.each([
    ['16:9', [1280, 720]],
    ['1:1', [720, 720]],
    ['4:5', [720, 900]],
    ['9:16', [720, 1280]],
  ])('%s has a size that social sites take', async (aspect, size) =>
    expect(sizeOf(await frameOf(ramp, { framing: { aspect } }))).toEqual(size),
  );

  it.each([
    [0, 0.3],
    [0.5, 0.5],
    [1, 0.7],
  ])('is cropped at %d', async (focus, middle) => {
    const picture = await frameOf(ramp, { framing: { aspect: '1:1', focus } });
    expect(greyAt(picture, 0.5, 0.5) / 255).toBeCloseTo(middle, 1);
  });

  it('can hold the whole picture, over a blurred and darker copy', async () => {
    const picture = await frameOf(film({ paint: corner }), {
      framing: { aspect: '9:16', fit: 'blur' },
    });
    const sharp = findPixels(picture, isWhite);
    expect([sharp.left, sharp.right, sharp.top, sharp.bottom]).toEqual(
      [0, 0.5, 0.33, 0.5].map((each) => expect.closeTo(each, 1)),
    );
    const behind = [0.1, 0.5, 0.9].map((across) => greyAt(picture, across, 0.1));
    expect(behind).toEqual([
      expect.closeTo(190, -1.5),
      expect.closeTo(95, -1.7),
      expect.closeTo(0, -1),
    ]);
  });
});

describe('sound with no picture', () => {
  const speech = fixture('speech.mp3');

  it('is shown over its colour, with bars that follow it', async () => {
    const plan = bare([{ startMs: 0, endMs: 1000 }], {
      framing: { aspect: '1:1' },
      backdrop: { colour: '#803020' },
    });
    const { pictures, streams } = await render(speech, plan, {
      wanted: (index) => index % 20 === 0,
    });
    expect(streams.map(({ codec }) => codec)).toEqual(['h264', 'aac']);
    expect(colourAt(pictures[0], 0.05, 0.05)).toEqual(
      [0x80, 0x30, 0x20].map((level) => expect.closeTo(level, -1.3)),
    );
    const [before, during] = pictures.map((picture) => findPixels(picture, isWhite).count);
    expect(during).toBeGreaterThan(1.5 * before);
  });

  it('or over an image, such as a thumbnail', async () => {
    const image = await makeThumbnail(
      { path: film({ paint: corner }) },
      { durationMs: 400, track: 0 },
    );
    const picture = await frameOf(speech, {}, { image });
    expect([greyAt(picture, 0.1, 0.1), greyAt(picture, 0.9, 0.9)]).toEqual([
      expect.closeTo(153, -1.3),
      expect.closeTo(0, -1),
    ]);
    await expect(frameOf(speech, {}, { image: Buffer.from('no image') })).rejects.toThrow(
      /JPEG, PNG or WebP/,
    );
  });

  it('has no thumbnail', async () => {
    expect(await makeThumbnail({ path: speech }, { durationMs: 9000, track: 0 })).toBeUndefined();
  });
});
