import { encodePeaks, PEAKS_PER_SECOND } from '#core/media/peaks.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { writeObject } from '#lambdas/store/objects.ts';
import { changeRecord } from '#lambdas/store/transcriptions.ts';
import type { App } from '#test/support/app.ts';
import { saveChange } from '#test/support/editing.ts';
import { longTranscript } from '#test/support/long-transcript.ts';
import { addMarks, addMembers } from '../company.ts';

export const WORD_COUNT = 100_000;
export const DURATION_MS = 10 * 3_600_000;

/** Three words in ten have a style, and every tenth cue is at the top. */
function withStyles({ words, tracks, ...rest }: Transcript): Transcript {
  const styles = [{ italic: true }, { italic: true }, { bold: true, colour: '#ffff00' }];
  const placement = { row: 'top', side: 'centre' };
  return {
    ...rest,
    words: words.map((word, n) => (styles[n % 10] ? { ...word, style: styles[n % 10] } : word)),
    tracks: tracks.map((track) => ({
      ...track,
      cues: track.cues.map((cue, n) => (n % 10 === 5 ? { ...cue, placement } : cue)),
    })),
  };
}

/** Silence at the lowest rate that Chromium plays, which keeps ten hours to 108 MB. */
function silentWav(): Buffer {
  const rate = 3000;
  const wav = Buffer.alloc(44 + (DURATION_MS / 1000) * rate, 128);
  wav.write('RIFF....WAVEfmt ');
  wav.writeUInt32LE(wav.length - 8, 4);
  [16, 0x1_0001, rate, rate, 0x8_0001].forEach((field, index) =>
    wav.writeUInt32LE(field, 16 + 4 * index),
  );
  wav.write('data', 36);
  wav.writeUInt32LE(wav.length - 44, 40);
  return wav;
}

function peaksOf({ words }: Transcript): Uint8Array {
  const peakAt = (ms: number) => Math.floor((ms * PEAKS_PER_SECOND) / 1000);
  const heights = new Float32Array(peakAt(DURATION_MS));
  for (const { startMs, endMs, confidence } of words) {
    heights.fill(confidence ** 2, peakAt(startMs), peakAt(endMs) - 1);
  }
  return encodePeaks({ perSecond: PEAKS_PER_SECOND, heights });
}

/** Transcribes a short clip, then gives it ten hours of text, sound and waveform. */
export async function setScene(app: App) {
  const user = await app.signUp({ plan: 'pro' });
  const { id } = await user.transcribe('test/fixtures/speech.mp3', { language: 'en' });
  const transcript = withStyles(longTranscript(WORD_COUNT, DURATION_MS));
  await saveChange(user, { id }, () => transcript);
  await addMembers(app, user);
  await addMarks(app, user, id, transcript);

  const playback = {
    key: `${user.id}/${id}/long.wav`,
    content_type: 'audio/wav',
    has_video: false,
  };
  const { result } = await changeRecord(app.runtime, { user_id: user.id, id }, (record) => ({
    ...record,
    result: { ...record.result, playback },
  }));
  const headers = { ContentType: 'application/octet-stream' };
  await writeObject(app.runtime, playback.key, silentWav(), headers);
  await writeObject(app.runtime, result.peaks_key, peaksOf(transcript), headers);
  return { user, id, transcript };
}
