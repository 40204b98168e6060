import { ApiError } from '#core/api/errors.ts';
import { splitFileName } from '#core/files/names.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { getAutomation } from '../../store/automations.ts';
import { areAutomationsOn } from '../../store/app-config.ts';
import {
  changePodcast,
  getPodcast,
  type PodcastRef,
  type StoredPodcast,
  type WaitingEpisode,
} from '../../store/podcasts.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { getRecord } from '../../store/transcriptions.ts';
import { isDownloading, requireRoomToDownload, startImport } from '../imports/import-job.ts';
import { hasFolder } from '../library/folders.ts';
import { createTranscription } from '../transcription/create.ts';

const MOST_RECENT = 10;

export function withRecent(
  podcast: StoredPodcast,
  episode: StoredPodcast['recent'][number],
): StoredPodcast {
  return { ...podcast, recent: [episode, ...podcast.recent].slice(0, MOST_RECENT) };
}

/** A folder or an automation that is gone is no reason to miss an episode. */
async function createRecordFor(
  runtime: Runtime,
  podcast: StoredPodcast,
  { title, url, transcription_id: id }: WaitingEpisode,
): Promise<TranscriptionRecord> {
  const { user_id, choices, followed_by } = podcast;
  const { folderId = null, automationId } = choices;
  const hasAutomation =
    automationId &&
    (await areAutomationsOn(runtime)) &&
    (await getAutomation(runtime, { user_id, id: automationId }));
  const request = {
    ...choices,
    folderId: (await hasFolder(runtime, podcast, folderId)) ? folderId : null,
    automationId: hasAutomation ? automationId : null,
    fileName: title,
    fileExt: splitFileName(new URL(url).pathname).extension,
    platform: 'podcast',
    inputMethod: 'feed',
    uploaded_by: followed_by,
  };
  await requireRoomToDownload(runtime, user_id);
  return createTranscription(runtime, podcast, request, { id, status: 'downloading' });
}

async function importEpisode(
  runtime: Runtime,
  podcast: StoredPodcast,
  episode: WaitingEpisode,
): Promise<void> {
  const { title, url, transcription_id } = episode;
  const made = await getRecord(runtime, { user_id: podcast.user_id, id: transcription_id });
  const record = made ?? (await createRecordFor(runtime, podcast, episode));
  if (isDownloading(record)) await startImport(runtime, record, url);

  await changePodcast(runtime, podcast, (current) => {
    const waiting = current.waiting.filter((each) => each.transcription_id !== transcription_id);
    if (waiting.length === current.waiting.length) return undefined;
    return withRecent({ ...current, waiting }, { title, transcription_id, problem: null });
  });
}

/** Starts as many as may download at once. It throws a plan's refusal, and the rest wait on. */
export async function importWaiting(runtime: Runtime, ref: PodcastRef): Promise<void> {
  const podcast = await getPodcast(runtime, ref);
  if (!podcast) return;
  try {
    for (const episode of podcast.waiting) await importEpisode(runtime, podcast, episode);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === 'RATE_LIMITED')) throw error;
  }
}
