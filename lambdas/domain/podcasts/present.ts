import type { Podcast } from '#core/records/podcast.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { StoredPodcast } from '../../store/podcasts.ts';
import { getRecords } from '../../store/transcriptions.ts';
import { exists } from '../transcription/find.ts';

/** An episode fails long after the check that began it, so its record is asked. */
export async function presentPodcast(runtime: Runtime, podcast: StoredPodcast): Promise<Podcast> {
  const { user_id, workspace_id, choices, waiting, recent } = podcast;
  const ids = recent.flatMap(({ transcription_id }) => transcription_id ?? []);
  const records = (await getRecords(runtime, user_id, ids))
    .filter(exists)
    .filter((record) => record.workspace_id === workspace_id);

  const episodes = recent.map(({ title, transcription_id, problem }) => {
    const record = records.find(({ id }) => id === transcription_id);
    const hasFailed = record?.status === 'failed' && record.error_code !== 'cancelled';
    return {
      title,
      transcription_id: record?.id ?? null,
      status: record?.status ?? null,
      problem: hasFailed ? record.error_message : problem,
    };
  });
  return {
    ...podcast,
    folder_id: choices.folderId ?? null,
    automation_id: choices.automationId ?? null,
    waiting_count: waiting.length,
    episodes,
  };
}
