/** Recordings on which Whisper has gone wrong. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import * as corpus from '#test/bench/speech/corpus.ts';
import * as score from '#test/bench/speech/score.ts';
import { excerpt, joined } from '#test/support/media-sounds.ts';
import { scratchPath, speech } from '#test/support/media.ts';
import { corpusFolder, reportMissing } from '#test/support/needs.ts';
import { music, soundOf } from '#test/support/speech-sounds.ts';
import { bare, openListener } from '#test/support/speech.ts';

const CASES = join(corpusFolder(), '../cases/media');
const clip = (name: string) => join(corpusFolder(), 'speech', `${name}.flac`);
const BRIDGE = clip('multilingual/zh-fleurs-1883');

const base = await openListener('base');
const turbo = await openListener('large-v3-turbo');

const hasFlite = !spawnSync('flite', ['-lv']).error;
if (!hasFlite) reportMissing('flite, which reads numbers aloud, is missing.');

describe.skipIf(!base)('base', () => {
  it('has a quiet reply where it is said', async () => {
    const { words } = await base(join(CASES, 'quiet-reply.opus'));
    const last = bare(words).indexOf('longer');
    expect(bare(words).slice(last - 4, last + 1)).toEqual(bare('he could wait no longer'));
    expect(Math.abs(words[last - 4].startMs - 8500)).toBeLessThan(200);
    expect(Math.abs(words[last].endMs - 9700)).toBeLessThan(200);
  });

  it('punctuates what it first wrote without', async () => {
    const { text, words } = await base(join(CASES, 'no-punctuation.mkv'));
    expect(bare(words)).toEqual(bare(corpus.textOf(clip('en/jfk'))));
    expect(text).toMatch(/for you[,.;] .* country\.$/);
  });

  it.each([
    [undefined, /该项目于.*开始通车/],
    ['zh-CN', /该项目于.*开始通车/],
    ['zh-TW', /該項目於.*開始通車/],
  ])('writes Chinese in the script of %s', async (language, right) => {
    expect((await base(BRIDGE, { language })).text).toMatch(right);
  });

  it.skipIf(!hasFlite)(
    'leaves no hole in a count, and no repeat outside the review list',
    async () => {
      const path = scratchPath('count.wav');
      spawnSync('flite', ['-voice', 'slt', '-f', join(CASES, 'count.txt'), '-o', path]);
      const { words, review } = await base(path);
      const isListed = (ms: number) =>
        review.some(({ startMs, endMs }) => startMs <= ms && ms <= endMs);

      const numbers = words.flatMap(({ text, startMs }) =>
        (text.match(/\d+/g) ?? []).map((number) => ({ number, startMs })),
      );
      // A number that is misheard as an earlier one, such as 229 for 219, is no repeat.
      const repeats = numbers.filter(({ number }, index) => number === numbers[index - 1]?.number);
      const afterHoles = words
        .slice(1)
        .filter(({ startMs }, index) => startMs - words[index].endMs > 4000);
      expect(new Set(numbers.map(({ number }) => number)).size).toBeGreaterThan(0.9 * 250);
      expect([...repeats, ...afterHoles].filter(({ startMs }) => !isListed(startMs))).toEqual([]);
    },
    600_000,
  );
});

describe.skipIf(!turbo)('large-v3-turbo', { timeout: 900_000 }, () => {
  it('writes Japanese, Korean and Chinese well, with punctuation and nothing invented', async () => {
    const tallies = [];
    for (const language of ['ja', 'ko', 'zh']) {
      for (const file of corpus.recordingsIn(
        join(corpusFolder(), 'speech'),
        'multilingual',
        language,
      )) {
        const { text, words } = await turbo(file);
        expect(text).toMatch(/[。.]$/);
        expect(text).not.toMatch(/thank/i);
        tallies.push(score.wordErrors(corpus.textOf(file), words, language));
      }
    }
    expect(score.percentWrong(tallies)).toBeLessThanOrEqual(11);
  });

  it.each([undefined, 'zh'])('invents nothing for a tune or a hush in %s', async (language) => {
    for (const sound of [music(10_000), excerpt(await soundOf(BRIDGE), 0, 2700)]) {
      expect(await turbo(sound, { language })).toMatchObject({ text: '', review: [] });
    }
  });

  it('adds nothing for the tune after some speech', async () => {
    const { words } = await turbo(joined(speech, music(12_000)), { language: 'en' });
    expect(bare(words)).toEqual(bare((await base(speech)).words));
  });

  it('writes talk that overlaps once', async () => {
    const { text, review } = await turbo(clip('speakers/ami-EN2002a'), { language: 'en' });
    expect(text.match(/wonder how much/gi)).toHaveLength(1);
    expect(text).not.toMatch(/thank you/i);
    expect(review.filter(({ kind }) => kind === 'repeated-phrase')).toEqual([]);
  });
});
