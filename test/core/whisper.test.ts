import { describe, expect, it } from 'vitest';
import { laidOutAsAsked } from '#bin/commands/transcribe/whisper-flags.ts';
import { renderCues } from '#core/captions/render-cues.ts';
import { underlinedWordByWord } from '#core/captions/word-by-word.ts';
import { exportTranscript } from '#core/formats/export.ts';
import { whisperJson, whisperText, whisperTsv } from '#core/formats/whisper/files.ts';
import { LANGUAGES, languageCalled, languageName } from '#core/languages.ts';
import { termsOfPrompt } from '#core/transcript/prompt-terms.ts';
import { transcriptSaying } from '#test/support/seed.ts';

const TALK = transcriptSaying(
  'The ferry leaves at noon, and it waits for nobody at all. Have your ticket ready.',
);

describe("whisper's files", () => {
  it('have a segment for each sentence, whose text starts with a space', () => {
    const { text, segments, language } = JSON.parse(whisperJson(TALK, true));
    expect([language, text]).toEqual(['en', segments[0].text + ' Have your ticket ready.']);
    expect(segments[1].words[0]).toEqual({
      word: ' Have',
      start: segments[1].start,
      end: TALK.words[12].endMs / 1000,
      probability: 1,
    });
    expect(JSON.parse(whisperJson(TALK, false)).segments[0]).not.toHaveProperty('words');
    expect(whisperText(TALK).split('\n')[1]).toBe('Have your ticket ready.');
    expect(whisperTsv(TALK).split('\n')).toEqual([
      'start\tend\ttext',
      expect.any(String),
      `${TALK.words[12].startMs}\t${TALK.words[15].endMs}\tHave your ticket ready.`,
      '',
    ]);
  });

  it('put no space into Japanese', () => {
    const { text } = JSON.parse(
      whisperJson(transcriptSaying('電車が来ます。切符をどうぞ。', 'ja'), false),
    );
    expect(text).toBe('電車が来ます。切符をどうぞ。');
  });

  it('keep to the limits on lines and words', () => {
    const narrow = renderCues(laidOutAsAsked(TALK, { maxLineWidth: 12, maxLineCount: 1 }));
    expect(narrow.filter(({ lines }) => lines.length > 1 || lines[0].length > 12)).toEqual([]);
    const counts = renderCues(laidOutAsAsked(TALK, { maxWordsPerLine: 5 })).map(
      ({ lines }) => lines.join(' ').split(' ').length,
    );
    expect([Math.max(...counts) <= 5, counts.reduce((sum, count) => sum + count)]).toEqual([
      true,
      TALK.words.length,
    ]);
  });

  it('underline each word in turn, in the whole of its cue', async () => {
    const srt = new TextDecoder().decode(await exportTranscript(underlinedWordByWord(TALK), 'srt'));
    expect(Array.from(srt.matchAll(/<u>(.*?)<\/u>/g), ([, word]) => word)).toEqual(
      TALK.words.map(({ text }) => text),
    );
    expect(srt).toContain('Have <u>your</u> ticket ready.');
  });
});

it.each([
  ['Kubernetes, etcd, kube proxy', ['Kubernetes', 'etcd', 'kube proxy']],
  ['Cuewright', ['Cuewright']],
  [
    'The talk is by Ada Lovelace, who tried GPT-4 on an iPhone. It went well.',
    ['Ada Lovelace', 'GPT-4', 'iPhone'],
  ],
  ['Hello, welcome to my lecture.', []],
  ['Glossary: Aimee, Shawn, BBQ.', ['Glossary', 'Aimee', 'Shawn', 'BBQ']],
  ['', []],
])('takes from the prompt %j the terms %j', (prompt, terms) => {
  expect(termsOfPrompt(prompt)).toEqual(terms);
});

it('knows a language by its code, its tag and its names', () => {
  expect(LANGUAGES.map((code) => languageCalled(languageName(code)))).toEqual(LANGUAGES);
  const given = ['en_US', 'ZH-tw', 'Haitian Creole', 'Castilian', 'Bengali', 'jw', 'Klingon'];
  expect(given.map(languageCalled)).toEqual(['en', 'zh-TW', 'ht', 'es', 'bn', 'jv', undefined]);
});
