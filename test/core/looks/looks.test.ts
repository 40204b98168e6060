import { expect, it } from 'vitest';
import { readFontFacts } from '#bin/build/font-facts.ts';
import { renderCues } from '#core/captions/render-cues.ts';
import { applyEdits } from '#core/edits/apply-edits.ts';
import { editsBetween } from '#core/edits/edits-between.ts';
import { withNewerFieldsKept } from '#core/edits/older-clients.ts';
import { renameTrack, setLook } from '#core/edits/tracks.ts';
import { exportTranscript } from '#core/formats/export.ts';
import { importTranscript } from '#core/formats/import.ts';
import { assWithLook } from '#core/formats/write/ass-with-look.ts';
import { BUILT_IN_LOOKS, OwnLook } from '#core/looks/built-in-looks.ts';
import facts from '#core/looks/font-facts.json' with { type: 'json' };
import { fontFileName } from '#core/looks/font-files.ts';
import { Look } from '#core/looks/look.ts';
import { transcriptOf } from '../transcript/samples.ts';

const PLAIN = transcriptOf('[500] Good morning, {all} of you.');
const { id } = PLAIN.tracks[0];
const LOOKED = setLook(PLAIN, id, BUILT_IN_LOOKS.karaoke);

it('knows the fonts as they are installed', () => expect(facts).toEqual(readFontFacts()));

it("has six looks, whose names a workspace can't take", () => {
  const looks = Object.values(BUILT_IN_LOOKS);
  expect(looks.map((look) => Look.parse(look))).toHaveLength(6);
  expect(looks.filter((look) => OwnLook.safeParse(look).success)).toEqual([]);
});

it('is saved, undone, and kept from a client that knows of none', () => {
  expect(applyEdits(PLAIN, editsBetween(PLAIN, LOOKED))).toEqual(LOOKED);
  expect(applyEdits(LOOKED, editsBetween(LOOKED, PLAIN))).toEqual(PLAIN);
  const renamed = withNewerFieldsKept(LOOKED, renameTrack(PLAIN, id, 'Other'));
  expect(renamed.tracks[0]).toMatchObject({ name: 'Other', look: BUILT_IN_LOOKS.karaoke });
});

it('goes into the ASS export, which still reads as the same cues', async () => {
  const bytes = await exportTranscript(LOOKED, 'ass');
  const text = new TextDecoder().decode(bytes);
  expect(text).toMatch(/^Style: Default,Nunito ExtraBold,98\.2,&H00FFFFFF,/m);
  expect(text).toContain(String.raw`\t(325,325,\c&H9BF25C&)`);
  expect(renderCues(importTranscript(bytes))).toMatchObject([
    { startMs: 500, lines: ['Good morning, {all} of you.'] },
  ]);
});

it.each([
  ['en', 'Hello', ['Montserrat_800ExtraBold.ttf']],
  ['el', 'Σας', ['Montserrat_800ExtraBold.ttf', 'NotoSans_700Bold.ttf']],
  ['zh', '直', ['Montserrat_800ExtraBold.ttf', 'NotoSansSC_500Medium.ttf']],
  ['ja', '直', ['Montserrat_800ExtraBold.ttf', 'NotoSansJP_500Medium.ttf']],
])('needs only the fonts of %s for %s', (language, text, files) => {
  const transcript = transcriptOf(text, language);
  const picture = { width: 16, height: 9 };
  const { fonts } = assWithLook({
    transcript,
    track: transcript.tracks[0],
    look: BUILT_IN_LOOKS.bold,
    picture,
  });
  expect(fonts.map(fontFileName)).toEqual(files);
});
