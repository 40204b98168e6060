import { Tensor } from 'onnxruntime-node';
import { describe, expect, it } from 'vitest';
import { dot, mean, range } from '#engine/speech/numbers.ts';
import { encodeLower } from '#engine/speech/parakeet/encode.ts';
import { FRAME_TICKS } from '#engine/speech/parakeet/manifest.ts';
import type { LowerParakeet } from '#engine/speech/parakeet/model.ts';
import { phrasesOf } from '#engine/speech/parakeet/phrases.ts';
import { sampleVoices } from '#engine/speech/parakeet/sample-voices.ts';
import { whiten } from '#engine/speech/parakeet/whiten.ts';
import whitening from '#engine/speech/parakeet/whitening.json' with { type: 'json' };
import { TICK_SAMPLES, lengthOf } from '#engine/speech/signal/levels.ts';
import { planWindows } from '#engine/speech/signal/plan-windows.ts';
import { Tape } from '#engine/speech/signal/tape.ts';
import { unpackVector } from '#engine/speech/speakers/voices.ts';
import { joined, silence, tone } from '#test/support/media-sounds.ts';

const wordAt = (start: number, end: number, text = 'word') => ({ text, start, end, confidence: 1 });
const steadyWords = (count: number) => range(count).map((i) => wordAt(30 * i, 30 * (i + 1)));
const edgesOf = (spans: { start: number; end: number }[]) => spans.map((s) => [s.start, s.end]);

describe('phrases', () => {
  const level = new Float32Array(6000).fill(40);

  it('end with a sentence, and at a pause', () => {
    const words = [wordAt(0, 50, 'Yes.'), wordAt(50, 90, 'So'), wordAt(90, 120), wordAt(160, 200)];
    expect(edgesOf(phrasesOf(words, level))).toEqual([
      [0, 50],
      [50, 120],
      [160, 200],
    ]);
  });

  it('are cut where the sound dips, and into samples of whole words', () => {
    const phrases = phrasesOf(steadyWords(14), level.slice().fill(10, 268, 272));
    expect(edgesOf(phrases)).toEqual([
      [0, 270],
      [270, 420],
    ]);
    expect(edgesOf(phrases[1].samples)).toEqual([
      [270, 330],
      [330, 390],
      [390, 420],
    ]);
  });

  it('are never too short or too long to encode, whatever the times of the words', () => {
    const words = [wordAt(0, 0), wordAt(100, 101), wordAt(200, 4000), wordAt(5990, 6100)];
    expect(edgesOf(phrasesOf(words, level))).toEqual([
      [200, 500],
      [5990, 6000],
    ]);
  });
});

describe('samples of voices', () => {
  /** Like Parakeet, it hears each frame against the rest, and marks all with what it was given. */
  function pitchModel() {
    const heardTicks: number[] = [];
    const run = ({ samples: { data } }) => {
      const size = FRAME_TICKS * TICK_SAMPLES;
      const pitches = range(Math.ceil(data.length / size)).map((frame) => {
        const own = data.subarray(frame * size, (frame + 1) * size);
        return own.filter((sample, i) => sample > 0 && own[i - 1] <= 0).length;
      });
      heardTicks.push(data.length / TICK_SAMPLES);
      const shift = mean(pitches) - pitches.length / 8;
      const voice = new Tensor(Float32Array.from(pitches, (pitch) => pitch - shift));
      return { lower: voice, voice };
    };
    const model = {
      manifest: { width: 1 },
      front: { run: (input) => input },
      lowerEncoder: { run },
    };
    return { model: model as unknown as LowerParakeet, heardTicks };
  }

  const isHigh = (start: number) => start % 200 >= 100;
  const words = range(40).map((second) => wordAt(100 * second, 100 * second + 60, 'Word.'));
  const tape = new Tape(
    joined(
      ...words.flatMap(({ start }) => [tone(600, isHigh(start) ? 900 : 300, -20), silence(400)]),
    ),
  );

  it('are set apart by their windows, which leave no mark of their own', async () => {
    const samples = await sampleVoices(pitchModel().model, tape, words, []);
    expect(edgesOf(samples)).toEqual(edgesOf(words));
    expect(samples.map(({ vector }) => vector[0] > 0)).toEqual(
      words.map(({ start }) => isHigh(start)),
    );
    expect(Math.abs(mean(samples.map(({ vector }) => vector[0])))).toBeLessThan(3);
  });

  it('are the same whoever wrote the words, and no window is encoded twice', async () => {
    const { model, heardTicks } = pitchModel();
    const [span, ...others] = planWindows(tape.cutCosts);
    const { voice } = await encodeLower(pitchModel().model, tape.samplesOf(span));

    const samples = await sampleVoices(model, tape, words, [{ span, voice }]);
    expect(samples).toEqual(await sampleVoices(pitchModel().model, tape, words, []));
    expect(heardTicks).toEqual([...words, ...others].map(lengthOf));
  });

  it('are none, and cost nothing, where there are no words', async () => {
    const { model, heardTicks } = pitchModel();
    expect(await sampleVoices(model, tape, [], [])).toEqual([]);
    expect(heardTicks).toEqual([]);
  });
});

describe('whitening', () => {
  it('shrinks the way in which a voice varies most to under a third', () => {
    const { centre, spreads, directions } = whitening;
    const direction = unpackVector(directions[0]);
    const whitened = whiten(direction.map((value, i) => centre[i] + value * spreads[i]));
    expect(Math.sqrt(dot(whitened, whitened) / dot(direction, direction))).toBeLessThan(1 / 3);
  });
});
