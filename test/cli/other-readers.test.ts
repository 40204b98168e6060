// Programs that share no code with ours read what we write.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { EXPORT_FORMATS } from '#core/formats/catalogue.ts';
import { exportTranscript } from '#core/formats/export.ts';
import { subtitles } from '#test/core/edits/support.ts';
import { save } from '#test/support/media.ts';
import { reportMissing } from '#test/support/needs.ts';

const run = promisify(execFile);
const TOOLS = 'node_modules/.cache/subtitle-readers';
/** The last has FFmpeg's subtitle decoders, which node-av lacks. */
const PACKAGES = ['ttconv==1.2.3', 'pysubs2==1.8.1', 'av==18.1.1'];

async function install() {
  if (existsSync(`${TOOLS}/bin/pysubs2`)) return true;
  try {
    await run('python3', ['-m', 'venv', TOOLS]);
    await run(`${TOOLS}/bin/pip`, ['install', '--disable-pip-version-check', ...PACKAGES]);
    return true;
  } catch (error) {
    reportMissing(`Python's subtitle readers could not be installed: ${error.message}`);
    return false;
  }
}

const CUES: [number, number, string][] = [
  [4, 6.4, 'Café & <i>crème</i> for two.'],
  [9, 12, '<i>¿Qué pasó, señor?</i>\nNothing, 50% of it.'],
  [3600, 3603, '♪ An hour later ♪'],
];
const CASES = Object.entries({
  ttconv: ['imsc', 'ttml', 'stl', 'scc', 'vtt'],
  pysubs2: ['srt', 'vtt', 'ass', 'imsc'],
  FFmpeg: ['srt', 'vtt', 'ass', 'sbv', 'scc'],
}).flatMap(([reader, formats]) => formats.map((format) => [reader, format]));

const upright = (text: string) => text.replace(/<\/?i>/g, '');
/** What the format can't hold, or that reader doesn't read in anyone's files. */
const KNOWN = {
  'sbv in FFmpeg': upright,
  'imsc in pysubs2': upright,
  'vtt in pysubs2': (text: string) => text.replace('&', '&amp;'),
  'stl in ttconv': (text: string) => text.replace(/ ?(<\/?i>) ?/g, '$1'),
};

/** Readers differ in which side of a tag a space is on. */
const tidy = (text: string) =>
  text
    .replace(/\\h/g, ' ')
    .replaceAll('<i></i>', '')
    .replace(/<i>(\s+)/g, '$1<i>')
    .replace(/(\s+)<\/i>/g, '</i>$1')
    .replace(/ +/g, ' ')
    .replace(/^ | $/gm, '');

describe.runIf(await install())('what we write', () => {
  it('is read to the same text, times and italics', async () => {
    const files = [];
    for (const [reader, format] of CASES) {
      const bytes = await exportTranscript(subtitles(...CUES), format);
      files.push([reader, save(bytes, `cues.${EXPORT_FORMATS[format].extension}`)]);
    }
    const script = ['test/cli/other-readers.py', JSON.stringify(files)];
    const readings = JSON.parse((await run(`${TOOLS}/bin/python`, script)).stdout);

    for (const [index, [reader, format]] of CASES.entries()) {
      const time = (seconds: number) => expect.closeTo(seconds * 1000, format === 'scc' ? -2 : 0);
      const read = readings[index].map(([startMs, endMs, text]) => [startMs, endMs, tidy(text)]);
      expect
        .soft(read, `${format} in ${reader}`)
        .toEqual(
          CUES.map(([start, end, text]) => [
            time(start),
            time(end),
            KNOWN[`${format} in ${reader}`]?.(text) ?? text,
          ]),
        );
    }
  });
});
