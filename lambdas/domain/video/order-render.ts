import { ulid } from 'ulid';
import { ApiError } from '#core/api/errors.ts';
import { ClipClock } from '#core/clips/clip-clock.ts';
import { type Clip, Cut } from '#core/clips/clip.ts';
import { type CutPlan, requireDrawable, type SubtitleTrack } from '#core/clips/render-plan.ts';
import { EXPORT_FORMATS } from '#core/formats/catalogue.ts';
import { exportTranscript } from '#core/formats/export.ts';
import { languageName } from '#core/languages.ts';
import { isSoft, ORIGINAL_FREED, type Render, type RenderKind } from '#core/records/render.ts';
import { ignoring } from '../../runtime/errors.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { backdropKey, renderKey } from '../../store/object-keys.ts';
import { readObject, writeObject } from '../../store/objects.ts';
import { writeRenderOrder } from '../../store/renders.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { limitsOfUser } from '../account/plans.ts';
import { chosenRevision } from '../revisions/revisions.ts';
import { namePartsOf, versionsOf } from '../revisions/versions.ts';
import { createJob, startJob } from '../work/jobs.ts';
import { chargeRender, markRender } from './allowance.ts';
import { orInvalid, readCutPlan } from './clips.ts';
import { presentRender } from './renders.ts';
import { soundTracksOf } from './source.ts';

export interface RenderRequest {
  /** With an id, asking twice makes one render. */
  id?: string;
  kind: RenderKind;
  cut: Cut;
  /** The saved clip that `cut` is. */
  clip?: Pick<Clip, 'id' | 'name'>;
  revision?: number;
  allVersions?: boolean;
}

function requireUncut(record: TranscriptionRecord, { spans }: CutPlan): void {
  if (record.has_picture === false) {
    throw new ApiError('WRONG_STATE', 'This file has no picture to add subtitles to.');
  }
  const isWhole = new ClipClock(spans).durationMs >= Math.floor(1000 * record.duration_seconds);
  if (isWhole) return;
  throw new ApiError(
    'INVALID_REQUEST',
    'A soft copy is of the whole video. Burn in the captions of a clip.',
  );
}

async function subtitlesFor(
  runtime: Runtime,
  record: TranscriptionRecord,
  { cut, allVersions }: RenderRequest,
  plan: CutPlan,
): Promise<SubtitleTrack[]> {
  const versions = versionsOf(record);
  const others = [undefined, ...versions.map(({ id }) => id)].filter(
    (id) => id !== cut.translation,
  );
  const subtitles: SubtitleTrack[] = [];
  for (const translation of [cut.translation, ...(allVersions ? others : [])]) {
    const { captions: transcript } =
      subtitles.length === 0
        ? plan
        : await readCutPlan(runtime, record, Cut.parse({ translation }));
    const name = versions.find(({ id }) => id === translation)?.name;
    if (transcript) subtitles.push({ name: name ?? languageName(transcript.language), transcript });
  }
  return subtitles;
}

/** Its own copies, so that it ends as it was asked for whatever changes meanwhile. */
async function storeIngredients(
  runtime: Runtime,
  record: TranscriptionRecord,
  id: string,
  { captions, backdrop }: CutPlan,
): Promise<void> {
  if (captions?.words.length) {
    const srt = await exportTranscript(captions, 'srt');
    const ContentType = EXPORT_FORMATS.srt.contentType;
    await writeObject(runtime, renderKey(record, id, 'captions.srt'), srt, { ContentType });
  }
  if (!backdrop.usesImage) return;
  const image = await readObject(runtime, backdropKey(record)).catch(ignoring('NoSuchKey'));
  if (!image) throw new ApiError('WRONG_STATE', 'This file has no backdrop image yet.');
  const ContentType = 'application/octet-stream';
  await writeObject(runtime, renderKey(record, id, 'backdrop'), image, { ContentType });
}

function stemOf(record: TranscriptionRecord, { cut, clip }: RenderRequest): string {
  const version = versionsOf(record).find(({ id }) => id === cut.translation);
  const name = clip ? `${record.original_filename} - ${clip.name}` : record.original_filename;
  return [name, ...(version ? namePartsOf(version) : [])].join('.');
}

export async function orderRender(
  runtime: Runtime,
  record: TranscriptionRecord,
  request: RenderRequest,
): Promise<Render> {
  const { id = ulid(), kind } = request;
  const { user_id } = record;
  const { translation } = request.cut;
  const { revision } = chosenRevision(record, { translation, revision: request.revision });
  if (!record.has_original) throw new ApiError('WRONG_STATE', ORIGINAL_FREED);

  const cut = isSoft(kind) ? { ...request.cut, hasCaptions: true } : request.cut;
  const plan = await readCutPlan(runtime, record, cut, revision);
  if (kind === 'video') orInvalid(() => requireDrawable(plan));
  if (isSoft(kind)) requireUncut(record, plan);

  const entry = {
    ...{ id, kind, revision, transcription_id: record.id, clip_id: request.clip?.id ?? null },
    duration_ms: new ClipClock(plan.spans).durationMs,
    has_subtitles: !isSoft(kind) && !!plan.captions?.words.length,
    created_at: new Date().toISOString(),
  };
  await chargeRender(runtime, user_id, entry, await limitsOfUser(runtime, user_id));
  try {
    const subtitles = isSoft(kind) ? await subtitlesFor(runtime, record, request, plan) : [];
    if (!isSoft(kind)) await storeIngredients(runtime, record, id, plan);
    const drawn = kind === 'video' ? plan : { ...plan, captions: null };
    await writeRenderOrder(runtime, record, id, {
      tracks: soundTracksOf(record),
      plan: drawn,
      subtitles,
    });
  } catch (error) {
    await markRender(runtime, { user_id, id }, { is_refunded: true });
    throw error;
  }

  const job = await createJob(runtime, {
    ...{ id, user_id, service_type: 'render', input: { kind }, total_items: 100 },
    entity_id: record.id,
    entity_name: stemOf(record, request),
  });
  await startJob(runtime, job);
  return presentRender(entry, job);
}
