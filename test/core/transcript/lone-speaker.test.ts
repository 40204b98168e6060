import { expect, it } from 'vitest';
import { assignSpeaker, renameSpeaker } from '#core/edits/speakers.ts';
import { ExportFormat, type ExportOptions } from '#core/formats/catalogue.ts';
import { exportTranscript } from '#core/formats/export.ts';
import { passagesOf } from '#core/language-model/moments.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { shownSpeakers } from '#core/transcript/speakers.ts';
import { transcriptOf } from './samples.ts';

const lone = transcriptOf('@a The ferry leaves at noon.');
const named = renameSpeaker(lone, 'a', 'Ann');

const write = async (transcript: Transcript, format: ExportFormat, options?: ExportOptions) =>
  new TextDecoder().decode(await exportTranscript(transcript, format, options));

it('shows a label only where it tells the reader something', () => {
  const partly = assignSpeaker(transcriptOf('One two three.'), { from: 0, to: 1 });
  const shown = [lone, named, partly, transcriptOf('@a Yes? @b No.')].map(shownSpeakers);
  expect(shown.map(({ length }) => length)).toEqual([0, 1, 1, 2]);
});

it.each(ExportFormat.exclude(['json', 'docx', 'scc']).options)(
  'writes a lone speaker in %s as if there were no labels',
  async (format) => {
    const plain = await write(transcriptOf('The ferry leaves at noon.'), format);
    expect(await write(lone, format)).toBe(plain);
    expect(await write(lone, format, { speakers: 'as-shown' })).toBe(plain);
    expect(await write(named, format, { speakers: 'as-shown' })).toContain('Ann');
  },
);

it('still gives the label to a program that asks for it', async () => {
  expect(await write(lone, 'txt', { speakers: true })).toMatch(/^Speaker 1: The/);
  expect(JSON.parse(await write(lone, 'json')).speakers).toEqual([{ id: 'a', name: 'Speaker 1' }]);
});

it('keeps it from a language model, which would repeat it in its answers', () => {
  expect(passagesOf(lone)).toEqual(['[0:00] The ferry leaves at noon.']);
  expect(passagesOf(named)).toEqual(['[0:00] Ann: The ferry leaves at noon.']);
});
