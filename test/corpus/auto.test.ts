/** The default models, with their real weights. */
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import * as corpus from '#test/bench/speech/corpus.ts';
import { UNRELATED_NAMES } from '#test/bench/speech/names.ts';
import * as score from '#test/bench/speech/score.ts';
import { excerpt, joined, lengthMs, silence } from '#test/support/media-sounds.ts';
import { speech } from '#test/support/media.ts';
import { corpusFolder } from '#test/support/needs.ts';
import { music, soundOf } from '#test/support/speech-sounds.ts';
import { bare, openListener } from '#test/support/speech.ts';

const SPEECH = join(corpusFolder(), 'speech');
const clip = (name: string) => join(SPEECH, `${name}.flac`);
const hear = await openListener('auto');
const PARAKEET = 'nvidia/parakeet-tdt-0.6b-v3';

const errorPercent = (file: string, words) =>
  score.percentWrong([score.wordErrors(corpus.textOf(file), words, corpus.languageOf(file))]);

describe.skipIf(!hear)('auto', () => {
  it('loses nothing after any leading silence up to 2 s', async () => {
    const said = bare((await hear(speech)).words);
    expect(said.length).toBeGreaterThan(5);
    for (let ms = 100; ms <= 2000; ms += 100) {
      expect(bare((await hear(joined(silence(ms), speech))).words), `${ms} ms`).toEqual(said);
    }
  });

  it('leaves no hole, and doubles no word, at any join in minutes of one reader', async () => {
    const file = join(SPEECH, corpus.LONG_READING);
    const { words, review, models } = await hear(file);
    const isCovered = ({ start, end }) =>
      words.some(({ startMs, endMs }) => startMs < 1000 * end + 100 && endMs > 1000 * start - 100);

    expect(corpus.timesOf(file).filter((word) => !isCovered(word))).toEqual([]);
    expect(bare(words).filter((word, index, all) => word === all[index - 1])).toEqual([]);
    expect(errorPercent(file, words)).toBeLessThan(6);
    const times = score.summariseTimes(score.timeErrorsMs(corpus.timesOf(file), words));
    expect(times.percentWithin100Ms).toBeGreaterThan(88);
    expect({ review, models }).toEqual({ review: [], models: [PARAKEET, 'openai/whisper-base'] });
  });

  it('invents nothing for music, alone or around speech', async () => {
    expect(await hear(music(20_000))).toMatchObject({ text: '', review: [] });
    const { words } = await hear(joined(music(8000), speech, music(8000)));
    expect(bare(words)).toEqual(bare((await hear(speech)).words));
  });

  it('gives each passage to the model for its language', async () => {
    const files = ['es-fleurs-003', 'ja-fleurs-1837', 'de-fleurs-001'].map((name) =>
      clip(`multilingual/${name}`),
    );
    const sounds = await Promise.all(files.map(soundOf));
    const { words, models } = await hear(joined(...sounds));

    expect(models).toEqual([PARAKEET, 'openai/whisper-large-v3-turbo', 'openai/whisper-base']);
    for (const [index, file] of files.entries()) {
      const [fromMs, toMs] = [index, index + 1].map((end) =>
        lengthMs(joined(...sounds.slice(0, end))),
      );
      const own = words.filter(({ startMs }) => startMs >= fromMs && startMs < toMs);
      expect(errorPercent(file, own), file).toBeLessThan(20);
    }
  }, 600_000);

  it('writes names from the vocabulary, and none that is not said', async () => {
    const file = clip('multilingual/pt-fleurs-002');
    const name = 'Giancarlo Fisichella';
    const { text } = await hear(file);
    expect(text).not.toContain(name);
    expect((await hear(file, { vocabulary: [name] })).text).toContain(name);
    expect((await hear(file, { vocabulary: UNRELATED_NAMES })).text).toBe(text);
  });

  it('keeps fillers only when asked', async () => {
    const sound = excerpt(await soundOf(join(SPEECH, corpus.SALES_CALL)), 0, 45_000);
    expect((await hear(sound)).text).not.toMatch(/\bu[hm]\b/i);
    expect((await hear(sound, { verbatim: true })).text).toMatch(/\bu[hm]\b/i);
  });

  it('has a quiet reply where it is said', async () => {
    const { words } = await hear(join(SPEECH, '../../cases/media/quiet-reply.opus'));
    const last = bare(words).indexOf('longer');
    expect(bare(words).slice(last - 4, last + 1)).toEqual(bare('he could wait no longer'));
    expect(Math.abs(words[last - 4].startMs - 8500)).toBeLessThan(200);
  });
});
