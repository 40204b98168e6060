import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { exportTranscript } from '#core/formats/export.ts';
import { retimed } from '#core/frames/retime.ts';
import { applyScript, parseScript } from '#core/script/apply-script.ts';
import { createTranscript } from '#core/transcript/create-transcript.ts';
import * as corpus from '#test/bench/speech/corpus.ts';
import * as score from '#test/bench/speech/score.ts';
import { prose, texts, times } from '#test/core/edits/support.ts';
import { corpusFolder } from '#test/support/needs.ts';
import { openListener } from '#test/support/speech.ts';

const FILE = join(corpusFolder(), 'speech', corpus.LONG_READING);
const heard = await (await openListener('auto'))?.(FILE, { language: 'en' });

describe.skipIf(!heard)('a long reading', () => {
  it('times a script that has a sentence more, a sentence less and twenty other words', () => {
    const added = 'Nobody in the workshop had ever seen a purple giraffe.';
    const sentences = corpus
      .textOf(FILE)
      .trim()
      .split(/(?<=\.)\s+/);
    const [leftOut] = sentences.splice(2, 1);
    const changed = sentences
      .join(' ')
      .split(/\s+/)
      .map((word, index) =>
        index % 12 === 5 && index < 240 ? word.replace(/\w+/, 'marmalade') : word,
      );
    const script = changed.join(' ').replace(/(?<=(?:\. .*){3}\.) /, ` ${added} `);
    const timed = applyScript(heard, parseScript(script));
    const edges = score.summariseTimes(score.timeErrorsMs(corpus.timesOf(FILE), timed.words));

    expect(script.match(/marmalade/g)).toHaveLength(20);
    expect(prose(timed)).toBe(script);
    expect(edges.percentWithin100Ms).toBeGreaterThanOrEqual(85);
    expect(timed.review).toMatchObject([
      { finding: 'unscripted', text: expect.stringContaining(leftOut.slice(-20)) },
      { finding: 'unspoken', text: added },
    ]);
  });

  it('brings back its subtitles from 7 s late and 4% slow', async () => {
    const words = corpus.timesOf(FILE).map(({ word, start, end }) => ({
      text: word,
      startMs: Math.round(start * 1000),
      endMs: Math.round(end * 1000),
    }));
    const right = createTranscript({ language: 'en', words, notices: [] }, heard);
    const late = await exportTranscript(
      retimed(right, (ms) => Math.round(7000 + 1.04 * ms)),
      'srt',
    );
    const synced = applyScript(heard, parseScript(Buffer.from(late).toString()));
    const onTime = times(synced).filter(([ms], n) => Math.abs(ms - times(right)[n][0]) <= 150);

    expect(texts(synced)).toEqual(texts(right));
    expect(onTime.length / texts(right).length).toBeGreaterThanOrEqual(0.95);
  });
});
