import { describe, expect, it } from 'vitest';
import { exportTranscript } from '#core/formats/export.ts';
import { applyScript, parseScript } from '#core/script/apply-script.ts';
import { textOfScriptFile } from '#core/script/script-file.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { prose, texts, times, wordOf } from '#test/core/edits/support.ts';
import { transcriptOf } from '#test/core/transcript/samples.ts';
import { longTranscript } from '#test/support/long-transcript.ts';

const timed = (heard: Transcript, script: string) => applyScript(heard, parseScript(script));

describe('a script', () => {
  const heard = transcriptOf(
    '[900] the fairy leaves at twelve [700] sorry let me say that line again [800] have your ticket ready [2500] thank you all for coming',
  );
  const script = `ANN: The ferry leaves at 12.

Have your “ticket” ready!
BO: Dogs must be carried on the stairs.
Thank you all for coming.`;
  const result = timed(heard, script);

  it('keeps its wording, and its names become speakers', () => {
    expect(prose(result)).toBe(script.replace(/(ANN|BO): /g, '').replace(/\n+/g, ' '));
    expect(result.speakers.map(({ name }) => name)).toEqual(['ANN', 'BO']);
  });

  it('gives a word the time of what was heard in its place', () => {
    expect(wordOf(result, 'ferry').startMs).toBe(wordOf(heard, 'fairy').startMs);
    expect(wordOf(result, '“ticket”').endMs).toBe(wordOf(heard, 'ticket').endMs);
  });

  it('lists the line that was not spoken, and the speech that it lacks', () => {
    expect(result.review.map(({ text }) => text)).toEqual([
      expect.stringContaining('say that line again'),
      'Dogs must be carried on the stairs.',
    ]);
  });

  it('of another recording is refused', () => {
    expect(() => timed(heard, 'Four score and seven years ago our fathers set out.')).toThrow(
      /script|recording/,
    );
  });

  it('is read from a Word file', async () => {
    const docx = await exportTranscript(transcriptOf('R&D <starts> here.'), 'docx', {
      times: false,
    });
    expect(textOfScriptFile(docx).trim()).toBe('R&D <starts> here.');
  });
});

it('subtitles that were made for another cut come back to the speech, with their text', async () => {
  const heard = longTranscript(500, 250_000);
  const moved = (ms: number) => ms + (ms > heard.tracks[0].cues[20].startMs - 1 ? 42_000 : 3000);
  const cues = heard.tracks[0].cues.map((cue) => ({
    ...cue,
    startMs: moved(cue.startMs),
    endMs: moved(cue.startMs) + cue.endMs - cue.startMs,
  }));
  const srt = await exportTranscript({ ...heard, tracks: [{ ...heard.tracks[0], cues }] }, 'srt');
  const synced = timed(heard, Buffer.from(srt).toString());

  expect(texts(synced)).toEqual(texts(heard));
  const errors = times(synced).map(([ms], index) => Math.abs(ms - times(heard)[index][0]));
  expect(Math.max(...errors)).toBeLessThanOrEqual(150);
});
