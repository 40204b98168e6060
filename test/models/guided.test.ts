// The tests' Parakeet has random weights, so here Whisper's words are the only right ones.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadGuide } from '#engine/speech/guide/model.ts';
import { timeWords } from '#engine/speech/guide/time-words.ts';
import { ModelUnavailable } from '#engine/speech/models/ensure-model.ts';
import { releaseGraphs } from '#engine/speech/onnx/sessions.ts';
import { TICK_MS } from '#engine/speech/signal/levels.ts';
import { Tape } from '#engine/speech/signal/tape.ts';
import { listen } from '#engine/speech/whisper/passages.ts';
import { fixture } from '#test/support/fixture.ts';
import { joined, silence } from '#test/support/media-sounds.ts';
import { speech } from '#test/support/media.ts';
import { TEST_MODEL, provideModel } from '#test/support/model.ts';
import { music } from '#test/support/speech-sounds.ts';
import { bare, openListener } from '#test/support/speech.ts';
import { makeTinyParakeet } from '#test/support/tiny-parakeet.ts';

const hear = await openListener();
const SAID = bare(readFileSync(fixture('speech.txt'), 'utf8'));
const parakeet = makeTinyParakeet().folder;
const lineup = { lead: 'guide', guide: TEST_MODEL, parakeet, whisper: 'big', notices: [] };

/** Hears with a hub that lacks `big`, and on which `small` is the tests' model. */
async function hearGuided(sound: Float32Array, options = {}) {
  const asked = new Set<string>();
  const fractions: number[] = [];
  const transcript = await hear(sound, {
    ...options,
    lineup,
    onProgress: (fraction) => fractions.push(fraction),
    provide(model) {
      asked.add(model.name);
      if (model.name === 'big') throw new ModelUnavailable('There is no big today.', 'Try later.');
      return provideModel(model.name === 'small' ? { name: TEST_MODEL } : model);
    },
  });
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  return { ...transcript, asked: [...asked] };
}

describe.skipIf(!hear)('with a guide', () => {
  it("gives Parakeet's languages to Parakeet, and fetches no other model", async () => {
    const { asked, language, words, results } = await hearGuided(speech, { speakers: 'auto' });
    expect(asked).toEqual([TEST_MODEL, parakeet]);
    expect(language).toBe('en');
    expect(words.map(({ text }) => text).join('')).toMatch(/^[aeinost.\s]+$/i);
    expect(results[0].voiceSpace).toMatch(/^parakeet/);
  });

  it('gives another language to Whisper, or to small with a notice', async () => {
    const { asked, language, notices } = await hearGuided(speech, { language: 'ja' });
    expect(asked).toEqual([TEST_MODEL, 'big', 'small']);
    expect(language).toBe('ja');
    expect(notices).toContainEqual({
      code: 'model-stand-in',
      message: expect.stringContaining('There is no big today.'),
    });
  });

  it.each([
    ['silence', silence(5000)],
    ['music', music(20_000)],
  ])('believes no words for %s, and fetches no Whisper for it', async (_, sound) => {
    const { asked, words, review } = await hearGuided(sound);
    expect({ words, review }).toEqual({ words: [], review: [] });
    expect(asked).not.toContain('big');
  });

  it('times a text that it is given as it times its own', async () => {
    const sound = joined(silence(700), speech);
    const { words } = await hear(sound);
    const guide = await loadGuide((await provideModel({ name: TEST_MODEL, asGuide: true })).folder);
    const tape = new Tape(sound);
    const [passage] = await listen(guide, tape, [{ start: 0, end: tape.length }], {});
    const times = await timeWords(guide, tape, passage, { words, language: 'en' });
    await releaseGraphs(guide);

    expect(bare(words)).toEqual(SAID);
    for (const [index, { startMs, text }] of words.entries()) {
      expect(Math.abs(tape.place(times[index]).start * TICK_MS - startMs), text).toBeLessThan(150);
    }
  });
});
