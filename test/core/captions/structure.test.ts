import { describe, expect, it } from 'vitest';
import { presetFor } from '#core/captions/presets.ts';
import { fixAll } from '#core/edits/fix-all.ts';
import { reflowTrack } from '#core/edits/tracks.ts';
import { importTranscript } from '#core/formats/import.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { problems, subtitles, texts, times } from '#test/core/edits/support.ts';

const reflow = (file: Transcript) =>
  reflowTrack(file, 'main', presetFor('default', 'en'), { keepHandTimed: false });

describe.each([
  ['a re-flow', reflow],
  ['"Fix all"', (file: Transcript) => fixAll(file, 'main')],
])('%s', (_name, change) => {
  it('opens a line with each dash, and keeps labels and lyrics apart', () => {
    const file = subtitles(
      [1, 3, '- Tea?\n- Please.'],
      [3.1, 5, '- Milk?\n- Never.'],
      [5.1, 7, '[kettle sings]'],
      [7.1, 9, '♪ Pour it out ♪'],
    );
    expect(texts(change(file))).toEqual(texts(file));
  });

  it('leaves a sign on top for as long as it was, over the dialogue', () => {
    const changed = change(
      subtitles([1, 9, '{\\an8}CLOSED ON MONDAYS'], [2, 4, 'What day is it?'], [5, 7, 'Guess.']),
    );
    expect(texts(changed)).toEqual(['CLOSED ON MONDAYS', 'What day is it?', 'Guess.']);
    expect(changed.tracks[0].cues[0]).toMatchObject({
      startMs: 1000,
      endMs: 9000,
      placement: { row: 'top' },
    });
    expect(problems(changed).flat()).toEqual([]);
  });

  it('keeps each of two languages on its line', () => {
    const file = subtitles([1, 4, '门开着\nThe door is open'], [4.1, 7, '请进\nCome in']);
    expect(texts(change(file))).toEqual(texts(file));
  });

  it('leaves someone who is interrupted the time to be read', () => {
    const meeting = importTranscript(
      Buffer.from(
        `WEBVTT\n\n00:02.000 --> 00:07.000\n<v Kim>I think that we could ship it by the end of June.\n
00:03.400 --> 00:05.400\n<v Rui>That will never work.`,
      ),
    );
    const changed = change(meeting);
    for (const [index, [startMs, endMs]] of times(changed).entries()) {
      expect((1000 * texts(changed)[index].length) / (endMs - startMs)).toBeLessThan(20);
    }
  });
});
