import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { renderCues } from '#core/captions/render-cues.ts';
import { importCaptions } from '#core/edits/import-captions.ts';
import type { ExportFormat } from '#core/formats/catalogue.ts';
import { exportFile, exportTranscript } from '#core/formats/export.ts';
import { importTranscript } from '#core/formats/import.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { subtitles } from '#test/core/edits/support.ts';
import { transcriptOf } from '#test/core/transcript/samples.ts';

const said = (transcript: Transcript) =>
  renderCues(transcript).map(({ startMs, endMs, turns, placement }) => ({
    startMs,
    endMs,
    lines: turns.flatMap(({ lines }) => lines),
    placement,
  }));

const WORDS = ['one', 'Café', 'R&D', "it's", '-No.', '[door]', '♪', '3<4', 'año?', '50%'];
const ANY_WORD = [...WORDS, '&lt;i&gt;', '<laughs>', 'שלום', '東京', '😀', 'a\\b', '-->'];

interface Holds {
  words: string[];
  tags: string[];
  cells: number[];
}

const [ITALIC, BOLD, UNDERLINE, YELLOW] = ['i', 'b', 'u', 'font color="#ffff00"'];
const EVERYTHING = {
  words: ANY_WORD,
  tags: [ITALIC, BOLD, UNDERLINE, YELLOW, 'font color="#12ab9c"'],
  cells: [1, 2, 3, 4, 5, 6, 7, 8, 9],
};
const HOLDS: [ExportFormat, Holds][] = [
  ['srt', EVERYTHING],
  ['vtt', EVERYTHING],
  ['ass', EVERYTHING],
  ['ttml', EVERYTHING],
  ['imsc', EVERYTHING],
  ['json', EVERYTHING],
  ['sbv', { words: ANY_WORD, tags: [], cells: [2] }],
  ['stl', { words: WORDS, tags: [ITALIC, UNDERLINE, YELLOW], cells: [1, 2, 3, 8] }],
  ['scc', { words: WORDS, tags: [ITALIC, UNDERLINE], cells: [2, 8] }],
];

function files({ words, tags, cells }: Holds) {
  const phrase = fc
    .tuple(
      fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 2 }),
      fc.constantFrom('', '', ...tags),
    )
    .map(([texts, tag]) => {
      const text = texts.join(' ');
      return tag ? `<${tag}>${text}</${tag.split(' ')[0]}>` : text;
    });
  const line = fc.array(phrase, { minLength: 1, maxLength: 2 }).map((parts) => parts.join(' '));
  const cue = fc
    .tuple(fc.constantFrom(...cells), fc.array(line, { minLength: 1, maxLength: 2 }))
    .map(([cell, lines]) => `{\\an${cell}}${lines.join('\n')}`);
  return fc
    .array(cue, { minLength: 1, maxLength: 4 })
    .map((cues) => subtitles(...cues.map((text, n) => [4 + 6 * n, 6.4 + 6 * n, text])));
}

describe.each(HOLDS)('%s', (format, holds) => {
  it('holds the text, lines, styles and placement that it is given', async () => {
    await fc.assert(
      fc.asyncProperty(files(holds), async (original) => {
        const read = said(importTranscript(await exportTranscript(original, format)));
        // SCC's frames are 1001/30 ms long, so it alone can't hold these times.
        const time = (ms: number) => (format === 'scc' ? expect.closeTo(ms, -1.6) : ms);
        expect(read).toEqual(
          said(original).map((cue) => ({
            ...cue,
            startMs: time(cue.startMs),
            endMs: time(cue.endMs),
          })),
        );
      }),
      { numRuns: 60 },
    );
  });

  it('says the same after an import over a conversation, and an export', async () => {
    const talk = transcriptOf('@a Yes it is. @b No it is not. '.repeat(16));
    await fc.assert(
      fc.asyncProperty(files(holds), async (original) => {
        const file = importTranscript(await exportTranscript(original, format));
        const again = await exportTranscript(importCaptions(talk, 'main', file), format);
        expect(said(importTranscript(again))).toEqual(said(file));
        if (format !== 'json') expect(importTranscript(again).speakers).toEqual([]);
      }),
      { numRuns: 30 },
    );
  });
});

it.each([
  ['sbv', /can't hold italics, bold or placement/],
  ['stl', /can't hold bold/],
  ['scc', /can't hold bold/],
] as const)('%s says what it leaves out', async (format, notice) => {
  const styled = subtitles([4, 6, '{\\an8}<i>Come</i> <b>here</b>']);
  expect((await exportFile(styled, format)).notices).toContainEqual(expect.stringMatching(notice));
});

it.each(['stl', 'scc'] as const)('%s names the characters that it lacks', async (format) => {
  const { notices } = await exportFile(subtitles([4, 6, 'To 東京']), format);
  expect(notices.join()).toContain('東');
});
