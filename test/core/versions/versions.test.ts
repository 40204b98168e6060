import { describe, expect, it } from 'vitest';
import { setCueText } from '#core/edits/text.ts';
import { exportTranscript } from '#core/formats/export.ts';
import { importTranscript } from '#core/formats/import.ts';
import { translateSentences } from '#core/language-model/translate.ts';
import { layOver } from '#core/versions/lay-over.ts';
import { sentencesOf } from '#core/versions/sentences.ts';
import { hasSourceChanged, markUpToDate, passagesNow } from '#core/versions/source-changes.ts';
import { emptyOn } from '#core/versions/start-version.ts';
import { cue, subtitles, texts, times, wordOf } from '#test/core/edits/support.ts';

const SOURCE = subtitles(
  [1, 3, 'When the bell rings,'],
  [3.1, 6, 'everyone goes on board.'],
  [7, 10, '{\\an8}<i>Harbourline thanks you for waiting.</i>'],
);
const sentences = sentencesOf(SOURCE);
const SPANISH = [
  'Cuando suena la campana, todos suben a bordo.',
  'Harbourline agradece su espera.',
];
const spanish = layOver(SOURCE, 'es', sentences, SPANISH);

describe('a translation', () => {
  it("lies over its source's cues, with their styles", () => {
    expect(texts(spanish)).toEqual([
      'Cuando suena la campana,',
      'todos suben a bordo.',
      SPANISH[1],
    ]);
    expect(times(spanish)).toEqual(times(SOURCE));
    expect(wordOf(spanish, 'agradece').style).toEqual({ italic: true });
    expect(spanish.tracks[0].cues[2].placement).toMatchObject({ row: 'top' });
  });

  it('keeps and lists a sentence that has none', () => {
    const partial = layOver(SOURCE, 'es', sentences, [SPANISH[0], undefined]);
    expect(texts(partial)[2]).toBe(texts(SOURCE)[2]);
    expect(partial.review).toMatchObject([{ finding: 'untranslated', startMs: 7000 }]);
  });

  it('knows where its source has changed, until that is checked', () => {
    const now = passagesNow(spanish.source, setCueText(SOURCE, cue(2), 'Harbourline is sorry.'));
    const [first, last] = [spanish.words.slice(0, 8), spanish.words.slice(8)];

    expect(hasSourceChanged(spanish.source, now, first)).toBe(false);
    expect(hasSourceChanged(spanish.source, now, last)).toBe(true);
    expect(hasSourceChanged(markUpToDate(spanish, now, last).source, now, last)).toBe(false);
  });

  it('is exported under its source, in each cue', async () => {
    const both = importTranscript(await exportTranscript(SOURCE, 'srt', { alongside: spanish }));
    expect(texts(both)).toEqual(texts(SOURCE).map((text, n) => `${text}|${texts(spanish)[n]}`));
  });
});

it('an empty version has the same times, and exports only what is typed', async () => {
  const empty = emptyOn(SOURCE, 'fr');
  const file = await exportTranscript(setCueText(empty, cue(1), 'Tous à bord.'), 'srt');
  expect(times(empty)).toEqual(times(SOURCE));
  expect(Buffer.from(file).toString()).toBe('1\n00:00:03,100 --> 00:00:06,000\nTous à bord.\n\n');
});

describe("a language model's answer", () => {
  async function translate(...answers: string[]) {
    const prompts: string[] = [];
    const complete = async ([{ text }]) => ({
      text: answers[prompts.push(text) - 1],
      isCut: false,
    });
    const translations = await translateSentences(
      { contextTokens: 8000, complete },
      sentences.map(({ text }) => text),
      { from: 'en', to: 'es', vocabulary: ['Harbourline', 'Quayside'] },
    );
    return { prompts, translations };
  }

  it('is asked for in whole sentences, with the vocabulary that they have', async () => {
    const { prompts, translations } = await translate(`1. ${SPANISH[0]}\n2. ${SPANISH[1]}`);
    expect(translations).toEqual(SPANISH);
    expect(prompts).toEqual([
      expect.stringMatching(/: Harbourline\n[^]*1\. When the bell rings, everyone goes on board\./),
    ]);
  });

  it.each([
    ['skips a sentence', ''],
    ['leaves it in English', '2. Harbourline thanks you for waiting.'],
    ['invents a passage', `2. ${'Y luego pasaron muchas cosas más. '.repeat(6)}`],
  ])('that %s is asked for again with its context, and then given up', async (_fault, second) => {
    const first = `1. ${SPANISH[0]}\n${second}`;
    const mended = await translate(first, `1. ${SPANISH[1]}`);

    expect(mended.translations).toEqual(SPANISH);
    expect(mended.prompts[1]).toMatch(/Said before.*When the bell/);
    expect((await translate(first, second.replace('2', '1'))).translations).toEqual([
      SPANISH[0],
      undefined,
    ]);
  });
});
