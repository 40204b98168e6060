import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import * as corpus from '#test/bench/speech/corpus.ts';
import * as score from '#test/bench/speech/score.ts';
import { joined, lengthMs } from '#test/support/media-sounds.ts';
import { corpusFolder } from '#test/support/needs.ts';
import { soundOf } from '#test/support/speech-sounds.ts';
import { bare, openListener } from '#test/support/speech.ts';

const SPEECH = join(corpusFolder(), 'speech');
const clip = (name: string) => join(SPEECH, `${name}.flac`);
const hear = await openListener('small');

const errorPercent = (file: string, words) =>
  score.percentWrong([score.wordErrors(corpus.textOf(file), words, corpus.languageOf(file))]);

describe.skipIf(!hear)('real speech', () => {
  it('is written word for word', async () => {
    expect(bare((await hear(clip('en/jfk'))).words)).toEqual(bare(corpus.textOf(clip('en/jfk'))));
  });

  it('is written when it is very quiet', async () => {
    const file = clip('en/fleurs-002');
    expect(errorPercent(file, (await hear(file)).words)).toBeLessThan(20);
  });

  it('is one speaker when a reader changes tone for a sentence', async () => {
    const { words } = await hear(clip('en/libri-other-2033-164914-0006'), { speakers: 'auto' });
    expect(score.countSpeakers(words)).toBe(1);
  });

  it('is on time, and one speaker, through minutes of one reader', async () => {
    const file = join(SPEECH, corpus.LONG_READING);
    const { words, speakers } = await hear(file, { speakers: 'auto' });
    const times = score.summariseTimes(score.timeErrorsMs(corpus.timesOf(file), words));

    expect(errorPercent(file, words)).toBeLessThan(8);
    expect(times.percentWithin100Ms).toBeGreaterThan(75);
    expect(times.medianMs).toBeLessThanOrEqual(50);
    expect(speakers).toHaveLength(1);
  });

  it.each(['de-fleurs-000', 'ja-fleurs-1837', 'ru-coqui'])('is detected in %s', async (name) => {
    expect((await hear(clip(`multilingual/${name}`))).language).toBe(name.slice(0, 2));
  });

  it('is written as spoken when the language changes within a window', async () => {
    const files = [
      'multilingual/es-fleurs-003',
      'timed/LJ001-0001',
      'multilingual/de-fleurs-001',
    ].map(clip);
    const sounds = await Promise.all(files.map(soundOf));
    const { words } = await hear(joined(...sounds));

    for (const [index, file] of files.entries()) {
      const [fromMs, toMs] = [index, index + 1].map((end) =>
        lengthMs(joined(...sounds.slice(0, end))),
      );
      const own = words.filter(
        ({ startMs, endMs }) => startMs + endMs > 2 * fromMs && startMs + endMs <= 2 * toMs,
      );
      expect(errorPercent(file, own), file).toBeLessThan(25);
    }
  });

  it('is translated into English', async () => {
    const { language, words } = await hear(clip('multilingual/es-fleurs-003'), { translate: true });
    expect(language).toBe('en');
    expect(bare(words)).toEqual(expect.arrayContaining(['sense', 'earth']));
  });

  it('has names spelt as in the vocabulary', async () => {
    const file = clip('multilingual/pt-fleurs-002');
    const name = 'Giancarlo Fisichella';
    expect((await hear(file)).text).not.toContain(name);
    expect((await hear(file, { vocabulary: [name] })).text).toContain(name);
  });

  it('keeps fillers when asked', async () => {
    const file = clip('speakers/ami-EN2001a');
    const count = ({ text }) => text.match(/\bu[hm]\b/gi)?.length ?? 0;
    expect(count(await hear(file, { verbatim: true }))).toBeGreaterThan(count(await hear(file)));
  });

  it('has the right speakers in a conversation of three', async () => {
    const { sound, turns } = await corpus.spliceConversation(corpus.readers(SPEECH).slice(0, 3), 3);
    const { words, speakers } = await hear(sound, { speakers: 'auto' });
    expect(speakers).toHaveLength(3);
    expect(score.percentWrong([score.speakerErrors(turns, words)])).toBeLessThan(8);
  });
});
