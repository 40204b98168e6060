import { ApiError } from '#core/api/errors.ts';
import { downloadName } from '#core/files/names.ts';
import { type Render, RENDER_FILES, RENDER_KEPT_DAYS } from '#core/records/render.ts';
import { isJobOver } from '#core/records/service-job.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { getJob, type StoredJob } from '../../store/jobs.ts';
import { renderKey } from '../../store/object-keys.ts';
import { getRenderEntries, type RenderEntry } from '../../store/renders.ts';
import { urlForBrowser } from '../../store/signed-urls.ts';
import type { TranscriptionRef } from '../../store/transcription-record.ts';
import { minutesAfter } from '../transcription/lifecycle.ts';

export function presentRender(entry: RenderEntry, job: StoredJob): Render {
  const { is_refunded, is_removed, ...facts } = entry;
  const { seconds_left = null, bytes = null, notices = [] } = job.output_data;
  const isOver = isJobOver(job);
  return {
    ...facts,
    file_name: downloadName(job.entity_name, RENDER_FILES[entry.kind].extension),
    status: job.status,
    percent: job.done_items,
    seconds_left: isOver ? null : seconds_left,
    error_message: job.error_message,
    notices,
    bytes,
    expires_at: isOver ? minutesAfter(job.updated_at, RENDER_KEPT_DAYS * 24 * 60) : null,
  };
}

/** Nothing, if it has been removed or has expired. */
export async function renderOf(
  runtime: Runtime,
  user_id: string,
  entry: RenderEntry,
): Promise<Render | undefined> {
  const job = entry.is_removed ? undefined : await getJob(runtime, { user_id, id: entry.id });
  const render = job && presentRender(entry, job);
  return render?.expires_at && new Date(render.expires_at) <= new Date() ? undefined : render;
}

export async function getRender(
  runtime: Runtime,
  file: TranscriptionRef,
  renderId: string,
): Promise<Render | undefined> {
  const entry = (await getRenderEntries(runtime, file.user_id)).find(
    ({ id, transcription_id }) => id === renderId && transcription_id === file.id,
  );
  return entry && renderOf(runtime, file.user_id, entry);
}

export async function findRender(...what: Parameters<typeof getRender>): Promise<Render> {
  const render = await getRender(...what);
  if (render) return render;
  throw new ApiError('NOT_FOUND', `Render not found. Each is kept for ${RENDER_KEPT_DAYS} days.`);
}

export async function renderAddresses(
  runtime: Runtime,
  file: TranscriptionRef,
  { id, status, file_name, has_subtitles }: Render,
): Promise<{ url: string | null; subtitlesUrl: string | null }> {
  if (status !== 'succeeded') return { url: null, subtitlesUrl: null };
  const subtitles = renderKey(file, id, 'captions.srt');
  const saveAs = file_name.replace(/\w+$/, 'srt');
  return {
    url: await urlForBrowser(runtime, renderKey(file, id, 'result'), { saveAs: file_name }),
    subtitlesUrl: has_subtitles ? await urlForBrowser(runtime, subtitles, { saveAs }) : null,
  };
}
