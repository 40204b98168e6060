// Subtitles as other programs really write them.
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { exportTranscript } from '#core/formats/export.ts';
import { type ImportOptions, importTranscript, MAX_SUBTITLE_BYTES } from '#core/formats/import.ts';
import { decodeText } from '#core/formats/read/decode-text.ts';
import { prose, subtitles, texts, times, wordOf } from '#test/core/edits/support.ts';

const read = (text: string, options?: ImportOptions) =>
  importTranscript(Buffer.from(text), options);
const vtt = (...blocks: string[]) => read(['WEBVTT', ...blocks].join('\n\n'));
const written = async (...what: Parameters<typeof exportTranscript>) =>
  Buffer.from(await exportTranscript(...what)).toString();

describe('WebVTT', () => {
  it("from YouTube has each rolling word once, at the file's time", () => {
    const file = vtt(
      '00:01.000 --> 00:02.990 align:start position:0%\n \nplant<00:01.500><c> the</c><00:02.100><c> beans</c>',
      '00:02.990 --> 00:03.000 align:start position:0%\nplant the beans\n ',
      '00:03.000 --> 00:05.000 align:start position:0%\nplant the beans\nin<00:03.600><c> May</c>',
    );
    expect(prose(file)).toBe('plant the beans in May');
    expect(file.words.map(({ startMs }) => startMs)).toEqual([1000, 1500, 2100, 3000, 3600]);
  });

  it('from Teams has its unpadded times, and a blank line after them', () => {
    const file = vtt('0:0:1.0 --> 0:0:2.40\nUp.', '0:0:2.40 --> 0:0:2.800\n\nDown.');
    expect([texts(file), times(file)]).toEqual([
      ['Up.', 'Down.'],
      [
        [1000, 2040],
        [2040, 2800],
      ],
    ]);
  });

  it('from Zoom has speakers, whose names an export keeps', async () => {
    const file = vtt(
      '1\n00:00:01.000 --> 00:00:02.000\nKim Ito: Can you hear me?',
      '2\n00:00:02.000 --> 00:00:03.000\nRui Sá: Barely.',
      '3\n00:00:03.000 --> 00:00:04.000\nKim Ito: And now?',
    );
    expect(file.speakers.map(({ name }) => name)).toEqual(['Kim Ito', 'Rui Sá']);
    expect(await written(file, 'srt')).toContain('Rui Sá: Barely.');
  });

  it('joined from HLS segments is on one clock', () => {
    const segment = (ticks: number, text: string) =>
      `WEBVTT\nX-TIMESTAMP-MAP=MPEGTS:${ticks},LOCAL:00:00:00.000\n\n00:02.000 --> 00:03.000\n${text}\n\n`;
    const file = read(segment(180_000, 'First.') + segment(1_080_000, 'Second.'));
    expect(times(file).map(([startMs]) => startMs)).toEqual([2000, 12_000]);
  });
});

describe('SRT', () => {
  it.each([':', ';'])('with frames after "%s" is read at a given rate, or says its own', (mark) => {
    const file = `1\n00:00:02${mark}15 --> 00:00:04${mark}00\nHello.\n`;
    expect(times(read(file, { fps: 30 }))).toEqual([[2500, 4000]]);
    expect(read(file).notices.map(({ message }) => message)).toEqual([
      expect.stringMatching(/frames.*(25|29\.97)/),
    ]);
  });

  const cue = (text: string) => `1\n00:00:01,000 --> 00:00:02,000\n${text}\n`;

  it.each([
    ['windows-1251', 'Сегодня мы идём в театр, а потом домой.'],
    ['gbk', '我们明天一起去看电影。'],
    ['shift_jis', '今日はいい天気ですね。'],
    ['windows-1252', 'Où est passé le garçon ?'],
  ])('in %s is read without being told', (encoding, text) => {
    expect(texts(importTranscript(iconv.encode(cue(text), encoding)))).toEqual([text]);
  });

  it('is read in the encoding that is named', () => {
    const bytes = iconv.encode(cue('Да'), 'koi8-r');
    expect(texts(importTranscript(bytes, { encoding: 'koi8-r' }))).toEqual(['Да']);
  });

  it('names the line of a byte that is not UTF-8', () => {
    const bytes = Buffer.from(cue('Déjà vu, très tôt, à côté.\nOne ? here.'));
    bytes[bytes.indexOf('?')] = 0xe9;
    const { notices, words } = importTranscript(bytes);
    expect([words[0].text, notices[0].message]).toEqual([
      'Déjà',
      expect.stringContaining('line 4'),
    ]);
  });

  it('has direction marks on a Hebrew cue among English ones', async () => {
    const file = subtitles(
      [1, 3, 'He looked up and asked her a long question.'],
      [4, 6, 'מה זה Linux?'],
    );
    const [english, hebrew] = (await written(file, 'srt')).split('\n\n');
    expect(english).not.toMatch(/\p{Bidi_Control}/u);
    expect(hebrew).toMatch(/\p{Bidi_Control}מה/u);
  });

  it('keeps what only looks like markup as text', () => {
    const file = subtitles([1, 3, '<sighs> <i>Fine</i>']);
    expect([texts(file), wordOf(file, 'Fine').style]).toEqual([['<sighs> Fine'], { italic: true }]);
  });
});

it('TTML with an entity of its own leaves it as text', () => {
  const file = `<!DOCTYPE tt [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]>
    <tt xmlns="http://www.w3.org/ns/ttml"><body><div><p begin="1s" end="2s">&b;</p></div></body></tt>`;
  expect(texts(read(file))).toEqual(['&b;']);
});

it('a file as large as the limit has its encoding found', () => {
  expect(decodeText(Buffer.from(`${'a'.repeat(MAX_SUBTITLE_BYTES - 2)}é`)).encoding).toBe('UTF-8');
});
