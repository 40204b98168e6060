import { rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ApiError } from '#core/api/errors.ts';
import { exportTranscript } from '#core/formats/export.ts';
import { baseLanguage } from '#core/languages.ts';
import { hasSubtitleTrack } from '#engine/media/has-subtitles.ts';
import { Refusal } from '#engine/refusal.ts';
import { ModelUnavailable } from '#engine/speech/models/model-unavailable.ts';
import { reportFindings } from '../output.ts';
import type { Transcriber } from '../transcribe/speech-options.ts';
import type { Entry } from './ledger.ts';
import { editionOf, stemOf, type Video } from './library.ts';

/** Whether trying again can't help, until the file changes. */
export function isTheFilesFault(error: unknown): boolean {
  if (error instanceof ApiError) return ['FILE_TOO_LARGE', 'FILE_TOO_LONG'].includes(error.code);
  return error instanceof Refusal && !(error instanceof ModelUnavailable);
}

/** A media server may read it at any moment, so it gets its name only once it is whole. */
async function writeWhole(path: string, bytes: Uint8Array): Promise<void> {
  const draft = join(dirname(path), `.cuewright-${process.pid}.unfinished`);
  try {
    await writeFile(draft, bytes, { flush: true });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Gives no outcome if the video changed meanwhile. `sidecars` are ours, and are replaced. */
export async function subtitleVideo(
  { path, sidecars }: Video,
  edition: string,
  transcriber: Transcriber,
): Promise<Pick<Entry, 'outcome' | 'written'>> {
  if (await hasSubtitleTrack(path)) return { outcome: 'It has subtitles of its own.' };
  const transcript = await transcriber(path);
  if ((await editionOf(path)) !== edition) return {};
  if (transcript.words.length === 0) return { outcome: 'No speech found' };

  reportFindings(path, transcript);
  const target = `${stemOf(path)}.${baseLanguage(transcript.language)}.srt`;
  const cameMeanwhile = !sidecars.includes(target) && (await editionOf(target)) !== undefined;
  if (cameMeanwhile) return { outcome: `Left ${target} as it is.` };

  await writeWhole(target, await exportTranscript(transcript, 'srt'));
  for (const old of sidecars) if (old !== target) await rm(old, { force: true });
  return { outcome: `Wrote ${target}`, written: await editionOf(target) };
}
