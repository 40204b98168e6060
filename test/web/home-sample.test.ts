import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exportTranscript } from '#core/formats/export.ts';
import { importTranscript } from '#core/formats/import.ts';
import { decodePeaks } from '#core/media/peaks.ts';
import { prepare } from '#test/support/media.ts';
import WAVEFORM from '#web/features/home/sample/waveform.json';
import { barsOf } from '#web/product/player/waveform-bars.ts';
import { SAMPLE, SAMPLE_FILES } from '#web/shared/sample/sample.ts';

test.each(['srt', 'vtt', 'txt'] as const)(
  "the sample's %s is what we write today",
  async (format) => {
    const transcript = importTranscript(readFileSync('web/shared/sample/sample.json'));
    const written = new TextDecoder().decode(await exportTranscript(transcript, format));
    expect(SAMPLE_FILES[format]).toBe(written);
  },
);

test("the sample's length and waveform are those of its sound", async () => {
  const { peaks, durationMs } = await prepare('web/public/sample.mp3');
  const bars = barsOf(decodePeaks(peaks).heights, WAVEFORM.length);
  expect(SAMPLE.durationMs).toBe(durationMs);
  expect(WAVEFORM).toEqual(bars.map((bar) => Math.round(100 * bar)));
});
