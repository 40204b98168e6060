import { describe, expect, it } from 'vitest';
import { renderCues } from '#core/captions/render-cues.ts';
import { exportTranscript } from '#core/formats/export.ts';
import { checkImportSize, importTranscript } from '#core/formats/import.ts';
import { UnreadableFile } from '#core/formats/unreadable-file.ts';
import { Transcript } from '#core/transcript/model.ts';
import { transcriptOf } from '../transcript/samples.ts';

const read = (file: string | Buffer) => Transcript.parse(importTranscript(Buffer.from(file)));

const cuesOf = (file: string | Buffer) =>
  renderCues(read(file)).map((cue) => `${cue.startMs}-${cue.endMs} ${cue.lines.join(' / ')}`);

const SRT = `1
00:00:01,500 --> 00:00:03,000
“Café” for €5
is steep.

2
00:01:04,000 --> 00:01:06,250
1984
`;
const CUES = ['1500-3000 “Café” for €5 / is steep.', '64000-66250 1984'];
const VTT = `WEBVTT\n\n${SRT.replace(/,(?=\d)/g, '.')}`;

function utf32(text: string): Buffer {
  return Buffer.from(
    Uint32Array.from([...text], (character) => character.codePointAt(0) ?? 0).buffer,
  );
}

function windows1252(text: string): Buffer {
  return Buffer.from(text.replace('“', '\x93').replace('”', '\x94').replace('€', '\x80'), 'latin1');
}

describe.each([
  ['SRT', SRT],
  ['WebVTT', VTT],
])('%s as people save it', (_, file) => {
  it.each([
    ['clean', file],
    ['UTF-8 with a byte-order mark', `\ufeff${file}`],
    ['UTF-16 LE', Buffer.from(`\ufeff${file}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\ufeff${file}`, 'utf16le').swap16()],
    ['UTF-16 with no mark', Buffer.from(file, 'utf16le')],
    ['UTF-32 LE', utf32(`\ufeff${file}`)],
    ['UTF-32 BE', utf32(`\ufeff${file}`).swap32()],
    ['Windows-1252', windows1252(file)],
    ['CRLF', file.replaceAll('\n', '\r\n')],
    ['CR', file.replaceAll('\n', '\r')],
    ['CR CR LF', file.replaceAll('\n', '\r\r\n')],
    ['no last line end', file.trimEnd()],
    ['blank lines around', `\n\n${file}\n\n\n`],
    ['trailing spaces', file.replaceAll('\n', ' \n')],
    ['no numbers', file.replace(/^\d\n/gm, '')],
    ['dots', file.replace(/,(?=\d)/g, '.')],
    ['commas', file.replace(/\.(?=\d)/g, ',')],
    ['tags', file.replace('is steep', '<i>is <font color="red">steep</font></i>')],
    ['entities', file.replace('é', '&eacute;')],
  ])('%s', (_, variant) => {
    expect(cuesOf(variant)).toEqual(CUES);
  });
});

describe('SRT', () => {
  it.each([
    ['short fractions', SRT.replace(',500', ',5').replace(',250', ',25').replace('03,000', '03')],
    ['no hours', SRT.replace(/\b00:(?=\d\d:)/g, '')],
    ['no blank lines', SRT.replaceAll('\n\n', '\n')],
    ['double spacing', SRT.replaceAll('\n', '\n\n')],
    ['a dash for the arrow', SRT.replaceAll('-->', '–>')],
    ['coordinates', SRT.replace('03,000', '03,000 X1:40 X2:600 Y1:20 Y2:50')],
    ['an ASS position', SRT.replace('“', '{\\an8}“')],
    ['cues out of order', SRT.split('\n\n').reverse().join('\n\n')],
  ])('reads %s', (_, variant) => {
    expect(cuesOf(variant)).toEqual(CUES);
  });

  it('rounds a long fraction', () => {
    expect(cuesOf('00:00:59,9996 --> 00:01:02,0\nHi')).toEqual(['60000-62000 Hi']);
  });

  it('keeps a time of day and an arrow that are text', () => {
    expect(cuesOf('00:00:01,000 --> 00:00:02,000\n10:30 is late\na --> b')).toEqual([
      '1000-2000 10:30 is late / a --> b',
    ]);
  });

  it('keeps overlapping cues, and mends one that runs backwards', () => {
    const file = '00:00:01,0 --> 00:00:09,0\nOne\n\n00:00:05,0 --> 00:00:02,0\nTwo';
    expect(cuesOf(file)).toEqual(['1000-9000 One', '5000-5834 Two']);
    expect(read(file).notices).toMatchObject([
      { code: 'backwards-cues', message: expect.stringContaining('line 4') },
    ]);
  });
});

it.each([
  ['a bad time in SRT', SRT.replace('00:00:01,500', '00:0x:01,500'), 2],
  ['no arrow in SRT', SRT.replace('-->', 'to'), 2],
  ['a bad time in WebVTT', VTT.replace('00:00:01.500', '00:61:01.500'), 4],
  ['no arrow in WebVTT', VTT.replace('-->', 'to'), 3],
])('names the line of %s, and keeps the other cues', (_, file, line) => {
  expect(cuesOf(file)).toEqual([CUES[1]]);
  expect(read(file).notices).toEqual([
    {
      code: 'unreadable-cues',
      message: `Left out what couldn't be read as a cue, at line ${line}.`,
    },
  ]);
});

it('names the line of an SRT cue that has lost its times', () => {
  const file = `${SRT}\n3\nNo times here\n\n4\n00:02:00,000 --> 00:02:01,000\nLast`;
  expect(cuesOf(file)).toEqual([...CUES, '120000-121000 Last']);
  expect(read(file).notices[0].message).toContain('line 11');
});

it('reads voices as speakers, and skips what WebVTT does not show', () => {
  const transcript = read(`WEBVTT
Language: fr

NOTE a remark

STYLE
::cue { color: red }

intro
00:01.000 --> 00:03.000 line:0
<v.loud Zoé &amp; Co>Bonjour <00:02.000><c>à</c> tous</v>
<v Max>Salut`);

  expect(transcript).toMatchObject({
    language: 'fr',
    speakers: [
      { id: 's1', name: 'Zoé & Co' },
      { id: 's2', name: 'Max' },
    ],
    notices: [],
  });
  expect(renderCues(transcript)[0].lines).toEqual(['Bonjour à tous', 'Salut']);
});

it("shares a cue's time among its words", () => {
  expect(read('00:00:01,000 --> 00:00:02,000\nto someday').words.map((word) => word.endMs)).toEqual(
    [1273, 2000],
  );
});

it.each([
  ['en', 'We went to the end of the road and waited.'],
  ['de', 'Wir sind mit dem Zug in die Stadt gefahren.'],
  ['ja', '今日はいい天気ですね。'],
  ['zh', '今天天气很好。'],
  ['und-Arab', 'مرحبا بالعالم'],
  ['und', 'Hyvää huomenta kaikille.'],
])('guesses the language %s', (language, text) => {
  expect(read(`00:00:01,000 --> 00:00:02,000\n${text}`).language).toBe(language);
});

it('lays out JSON again when its words were changed without its cues', async () => {
  const json = JSON.parse(
    Buffer.from(await exportTranscript(transcriptOf('Hi Ann.'), 'json')).toString(),
  );
  json.words[1].text = 'Anne.';
  const transcript = read(JSON.stringify(json));
  expect(renderCues(transcript)[0].lines).toEqual(['Hi Anne.']);
  expect(transcript.notices).toMatchObject([{ code: 'cues-remade' }]);
});

it.each([
  ['', 'The file is empty.'],
  ['Dear diary,', 'This is not an SRT, WebVTT, ASS, TTML, SBV, STL, SCC or JSON file.'],
  ['%PDF-1.7\n\0\x01\x02', 'This is not an SRT, WebVTT, ASS, TTML, SBV, STL, SCC or JSON file.'],
  ['WEBVTT\n\n0:1 --> 0:2\nHi', 'No cue could be read. See line 3.'],
  ['{"version": 1, "wor', 'This JSON is damaged or cut short. See line 1.'],
  ['[{"a": 1}]', "This JSON is neither Cuewright's nor Amazon Transcribe's."],
  ['{"version": 2, "words": []}', 'This JSON is from a newer version of Cuewright.'],
  [
    '{"version": 1, "words": []}',
    "This can't be read as Cuewright's JSON: language is missing or wrong.",
  ],
])('refuses %j plainly', (file, message) => {
  expect(() => read(file)).toThrow(new UnreadableFile(message));
});

it('refuses subtitles over 20 MB by their size alone', () => {
  expect(() => checkImportSize('a.srt', 20 * 2 ** 20)).not.toThrow();
  expect(() => checkImportSize('a.srt', 20 * 2 ** 20 + 1)).toThrow('over 20 MB');
});

describe('text that was pasted in', () => {
  const wordsIn = (text: string) =>
    importTranscript(
      new TextEncoder().encode(`1\n00:00:01,000 --> 00:00:02,000\n${text}\n`),
    ).words.map((word) => word.text);

  it('has words even where every space is a no-break space', () => {
    expect(wordsIn('The\u00a0café\u00a0opens')).toEqual(['The', 'café', 'opens']);
    expect(wordsIn('«\u00a0Oui\u00a0!\u00a0»')).toHaveLength(1);
  });

  it("loses a terminal's colours", () => {
    expect(wordsIn('\u001b[38;5;160mGood\u001b[0m morning')).toEqual(['Good', 'morning']);
  });

  it('is refused by its line where it has broken JSON', () => {
    const json = new TextEncoder().encode('{\n"version": 1,\n"words": [],\n}');
    expect(() => importTranscript(json)).toThrow('See line 4.');
  });
});
