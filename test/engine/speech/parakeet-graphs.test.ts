import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { ModelSlots } from '#engine/speech/model-slots.ts';
import { ensureModel } from '#engine/speech/models/ensure-model.ts';
import { decode } from '#engine/speech/parakeet/decode.ts';
import { encodeLower, encodeUpper } from '#engine/speech/parakeet/encode.ts';
import { Names } from '#engine/speech/parakeet/names.ts';
import { raiseLevel } from '#engine/speech/signal/gain.ts';
import { excerpt, hiss, silence } from '#test/support/media-sounds.ts';
import { scratchPath, speech } from '#test/support/media.ts';
import { TINY, makeTinyParakeet } from '#test/support/tiny-parakeet.ts';
import { ByTheBook } from './parakeet-by-the-book.ts';

const { folder, weights } = makeTinyParakeet();
const book = new ByTheBook(weights);
const built = await ensureModel({ name: folder, cacheDir: scratchPath() });
const slots = new ModelSlots();
const model = await slots.parakeet(built);
afterAll(() => slots.close());

const encode = async (samples: Float32Array) =>
  encodeUpper(model, await encodeLower(model, samples));

function relativeError(found: ArrayLike<number>[], right: number[][]) {
  const errors = right.flatMap((row, i) => row.map((value, j) => value - found[i][j]));
  return Math.hypot(...errors) / Math.hypot(...right.flat());
}

it('knows a checkpoint by its settings', () => {
  expect(built.family).toBe('parakeet');
  expect(model.manifest.pieces.slice(0, 5)).toEqual(['', '.', ' д', 'a', ' a']);
});

it.each([90, 800, 1230])('encodes %i ms as the papers do, within what 8 bits lose', async (ms) => {
  const samples = excerpt(speech, 700, 700 + ms);
  const [found, right] = [await encode(samples), book.encode(raiseLevel(samples))];
  expect(found).toHaveLength(right.length);
  expect(relativeError(found, right)).toBeLessThan(0.04);
});

it.each([
  ['the shortest sound', hiss(20, -20), 1],
  ['digital silence', silence(1000), 13],
  ['the longest window', hiss(30_000, -20), 375],
])('gives numbers for %s', async (_, samples, frames) => {
  const audio = await encode(samples);
  expect(audio).toHaveLength(frames);
  expect(audio.flatMap((frame) => [...frame]).filter(Number.isFinite)).toHaveLength(
    frames * TINY.decoderWidth,
  );
});

it('scores each token by those before it and by its frame, in a batch of unlike lengths', async () => {
  const windows = [
    await encode(excerpt(speech, 700, 2500)),
    await encode(excerpt(speech, 4000, 4900)),
  ];
  const texts = await decode(
    model,
    windows.map((audio) => ({ audio, languages: ['en'], names: new Names([]) })),
  );

  for (const [index, text] of texts.entries()) {
    expect(text.length).toBeGreaterThan(2);
    for (const [place, { token, frame, logProb }] of text.entries()) {
      const before = text.slice(0, place).map((earlier) => earlier.token);
      const { tokenScores } = book.predict(before, [...windows[index][frame]]);
      expect(Math.abs(logProb - tokenScores[token])).toBeLessThan(0.05);
    }
  }
});

it('names the file that a checkpoint lacks', async () => {
  const { folder: name } = makeTinyParakeet();
  rmSync(join(name, 'tokenizer.json'));
  await expect(ensureModel({ name, cacheDir: scratchPath() })).rejects.toThrow(
    /has no tokenizer\.json.*Parakeet checkpoint/,
  );
});
