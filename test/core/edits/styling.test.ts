import { expect, it } from 'vitest';
import { customPreset } from '#core/captions/presets.ts';
import { mergeCues, splitCue } from '#core/edits/cues.ts';
import { withNewerFieldsKept } from '#core/edits/older-clients.ts';
import { placeCues, styleIn, styleText } from '#core/edits/styling.ts';
import { setCueText } from '#core/edits/text.ts';
import { reflowTrack } from '#core/edits/tracks.ts';
import { exportTranscript } from '#core/formats/export.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { transcriptOf } from '#test/core/transcript/samples.ts';
import { cue, cues, subtitles, texts } from './support.ts';

async function markup(transcript: Transcript) {
  const srt = Buffer.from(await exportTranscript(transcript, 'srt')).toString();
  return srt
    .trim()
    .split('\n\n')
    .map((block) => block.split('\n').slice(2).join('|'));
}

const STYLED = subtitles([1, 5, '{\\an8}We read <i>The Long Road</i> twice.']);

it('styles part of a word, and takes a style away', async () => {
  const range = { from: 5, to: 6, start: 0, end: 5 };
  const bold = styleText(STYLED, range, { bold: true });
  const upright = styleText(bold, { from: 2, to: 3 }, { italic: undefined });

  expect(await markup(upright)).toEqual(['{\\an8}We read The <i>Long Road</i> <b>twice</b>.']);
  expect([styleIn(bold, range), styleIn(bold, { from: 4, to: 6 })]).toEqual([{ bold: true }, {}]);
});

it('keeps styles and placement through retyping', async () => {
  expect(await markup(setCueText(STYLED, cue(0), 'I read The Very Long Roads twice.'))).toEqual([
    '{\\an8}I read <i>The Very Long Roads</i> twice.',
  ]);
});

it('keeps them through a split and a merge', async () => {
  const split = splitCue(STYLED, cue(0), 3);
  expect(await markup(split)).toEqual([
    '{\\an8}We read <i>The</i>',
    '{\\an8}<i>Long Road</i> twice.',
  ]);
  expect(await markup(mergeCues(split, cues(0, 2)))).toEqual(await markup(STYLED));
});

it('keeps them through a re-flow', async () => {
  const narrow = customPreset('en', { maxLineLength: 14, maxLines: 1 });
  const flowed = reflowTrack(STYLED, 'main', narrow, { keepHandTimed: false });
  expect(flowed.words).toEqual(STYLED.words);
  expect(new Set(flowed.tracks[0].cues.map(({ placement }) => placement?.row))).toEqual(
    new Set(['top']),
  );
});

it('moves a cue back to where cues usually are', () => {
  const { tracks } = placeCues(STYLED, cues(0, 1), { row: 'bottom', side: 'centre' });
  expect(tracks[0].cues[0]).not.toHaveProperty('placement');
});

it('lets the dashes of two speakers be taken out', () => {
  const exchange = transcriptOf('@a Coming? @b No.');
  expect(texts(exchange)).toEqual(['-Coming?|-No.']);
  expect(texts(setCueText(exchange, cue(0), 'Coming?\nNo.'))).toEqual(['Coming?|No.']);
});

it('loses nothing to a client that has never heard of styles', async () => {
  const sent = {
    ...STYLED,
    words: STYLED.words.map(({ style: _, ...word }) => word),
    tracks: STYLED.tracks.map((track) => ({
      ...track,
      cues: track.cues.map(({ placement: _, ...old }) => ({ ...old, endMs: 6000 })),
    })),
  };
  const kept = withNewerFieldsKept(STYLED, sent);
  expect([await markup(kept), kept.tracks[0].cues[0].endMs]).toEqual([await markup(STYLED), 6000]);
});
