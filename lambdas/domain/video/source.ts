// What is known of the recording that a video is made from.
import mime from 'mime';
import type { Runtime } from '../../runtime/runtime.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { joinFileJob } from '../work/file-jobs.ts';

const PREVIEW = { purpose: 'preview', service_type: 'preview_copy', input: {} } as const;

/** The tracks that its transcript was made from. */
export function soundTracksOf({ result, audio_tracks, ...record }: TranscriptionRecord): number[] {
  const { all_tracks, audio_track } = result?.choices ?? record;
  return all_tracks ? audio_tracks.map(({ index }) => index) : [audio_track ?? 0];
}

export function isPreviewComing({ jobs, result }: TranscriptionRecord): boolean {
  return jobs?.[PREVIEW.purpose] !== undefined && result?.playback?.has_video !== true;
}

/** The job waits until the transcript is ready. */
export async function startPreviewCopy(
  runtime: Runtime,
  record: TranscriptionRecord,
): Promise<void> {
  await joinFileJob(runtime, record, PREVIEW);
}

/** A video from format 1 has no thumbnail, and no preview copy if it needs one. */
export function hasUnseenPicture(record: TranscriptionRecord): boolean {
  const { has_picture, has_original, result, file_extension, jobs } = record;
  if (has_picture !== undefined || !has_original || jobs?.[PREVIEW.purpose]) return false;
  if (!result?.playback) return false;
  return result.playback.has_video || mime.getType(file_extension)?.startsWith('video/') === true;
}
