import { describe, expect, it } from 'vitest';
import { joinWords, splitIntoWords } from '#core/transcript/text.ts';
import { inOneScript } from '#engine/speech/whisper/chinese-script.ts';
import {
  lacksPunctuation,
  leadIns,
  saysTheSame,
  withOwnMarks,
} from '#engine/speech/whisper/punctuation.ts';

describe('Chinese', () => {
  const MIXED = '什么显著的头发，該項目於2011年看著皇后𠮷';
  const SIMPLIFIED = '什么显著的头发，该项目于2011年看着皇后𠮷';
  const TRADITIONAL = '什麼顯著的頭髮，該項目於2011年看著皇后𠮷';
  const written = async (text: string, language: string, tag?: string) =>
    joinWords(await inOneScript(splitIntoWords(text), language, tag));

  it.each([undefined, 'zh', 'zh-CN', 'zh-SG', 'zh-Hans-HK', 'zh-?'])(
    'is Simplified for %s',
    async (tag) => {
      expect(await written(MIXED, 'zh', tag)).toBe(SIMPLIFIED);
    },
  );

  it.each(['zh-TW', 'zh_tw', 'zh-Hant'])('is Traditional for %s', async (tag) => {
    expect(await written(MIXED, 'zh', tag)).toBe(TRADITIONAL);
  });

  it("has Hong Kong's forms there, and in Cantonese", async () => {
    expect(await written('看着这里', 'zh', 'zh-HK')).toBe('看着這裏');
    expect(await written('看着这里', 'yue')).toBe('看着這裏');
  });

  it('is not what Japanese is turned into', async () => {
    expect(await written('東京の電車', 'ja')).toBe('東京の電車');
  });
});

describe('punctuation', () => {
  it.each([
    ['en', 'and so we went home after that', true],
    ['en', `Well, ${'and so on '.repeat(20)} forever.`, true],
    ['zh', '该项目于2011年8月完工', true],
    ['en', 'and so on', false],
    ['en', 'He said "we went home." And then we', false],
    ['hi', 'हम सब घर चले गए थे।', false],
    ['ar', 'هل ذهبت إلى البيت بعد ذلك؟', false],
    ['th', 'วันนี้อากาศดีมากเราไปเที่ยวทะเลกันเถอะ', false],
  ])('in %s is missing from "%s": %s', (language, text, isMissing) => {
    expect(lacksPunctuation(splitIntoWords(text), language)).toBe(isMissing);
  });

  it('is shown to Whisper in the language that it is to write', () => {
    expect(leadIns('ja')[0]).toBe('木曜日、金曜日、土曜日。');
    expect(leadIns('tr')[0]).toBe(' Perşembe, Cuma, Cumartesi.');
  });

  it('is not worth a lost clause', () => {
    const bare = splitIntoWords('so we went home and then we had some tea');
    expect(saysTheSame(bare, splitIntoWords('So we went home. And then, we had some tea.'))).toBe(
      true,
    );
    expect(saysTheSame(bare, splitIntoWords('So we went home.'))).toBe(false);
  });

  it.each([
    ['zh', '净空1.5米, 共3,000人,对吗?', '净空1.5米，共3,000人，对吗？'],
    ['ja', 'はい,そうです.', 'はい、そうです。'],
    ['zh', '他说 yes, U.S. 很远...', '他说 yes, U.S. 很远...'],
    ['ko', '네, 맞아요.', '네, 맞아요.'],
  ])('in %s has its own marks in "%s"', (language, text, right) => {
    expect(joinWords(withOwnMarks(splitIntoWords(text), language))).toBe(right);
  });
});
