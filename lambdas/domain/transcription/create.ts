import { monotonicFactory } from 'ulid';
import type { NewTranscription } from '#core/api/endpoints/functions.ts';
import { ApiError } from '#core/api/errors.ts';
import { splitFileName } from '#core/files/names.ts';
import {
  DAILY_LIMIT_REACHED,
  durationProblem,
  fileSizeProblem,
  storageProblem,
} from '#core/plans/admission.ts';
import type { UploadLimits } from '#core/plans/limits.ts';
import type { Person } from '#core/records/members.ts';
import { PENDING_UPLOAD } from '#core/records/transcription.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { writeScript } from '../../store/scripts.ts';
import { getTotals, NOTHING } from '../../store/totals.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { createRecord, removeRecord } from '../../store/transcriptions.ts';
import type { WorkspaceRef } from '../../store/workspaces.ts';
import { requireHoursLeft } from '../account/audio-hours.ts';
import { limitsOfUser } from '../account/plans.ts';
import { findAutomationFor } from '../automations/automations.ts';
import { chargeAttempt } from './charges.ts';
import { removeTranscription } from './end.ts';
import { newAttempt } from './lifecycle.ts';
import { findPlace, isInOpenWorkspace, type Place, rehome } from './place.ts';
import { announce } from './present.ts';

/** Ids sort by time, which makes "newest first" the order of a key. */
export const nextTranscriptionId = monotonicFactory();

/** What the server decides about a new record, beside what its request does. */
type Origin = Partial<Pick<TranscriptionRecord, 'id' | 'callers' | 'is_transient'>> & {
  status?: 'downloading';
};

/** Refuses early on the client's word. The real size and length are checked when they are known. */
async function refuseWhatWontFit(
  runtime: Runtime,
  userId: string,
  { fileSize, duration_seconds }: NewTranscription,
  limits: UploadLimits,
): Promise<void> {
  const tooLong = durationProblem(limits, duration_seconds ?? 0);
  if (tooLong) throw new ApiError('FILE_TOO_LONG', tooLong);

  const tooLarge = fileSizeProblem(limits, fileSize ?? 0);
  if (tooLarge) throw new ApiError('FILE_TOO_LARGE', tooLarge);

  const { stored_bytes, reserved_bytes } = await getTotals(runtime, userId);
  const noRoom = storageProblem(limits, stored_bytes + reserved_bytes, fileSize ?? 1);
  if (noRoom) throw new ApiError('STORAGE_FULL', noRoom);

  await requireHoursLeft(runtime, userId, limits, (duration_seconds ?? 0) * 1000);
}

function nameAndExtension({ fileName, fileExt }: NewTranscription): [string, string] {
  const { name, extension } = splitFileName(fileName);
  const given = fileExt?.replace('.', '').toLowerCase() ?? extension;
  // With another extension given, the name's own ending is part of the name: `talk.mp4` + `mp3`.
  return [given === extension || given === '' ? name : fileName, given || extension];
}

function newRecord(userId: string, place: Place, request: NewTranscription): TranscriptionRecord {
  const now = new Date();
  const [name, extension] = nameAndExtension(request);
  return {
    id: nextTranscriptionId(),
    user_id: userId,
    ...place,
    original_filename: name,
    file_extension: extension,
    file_url: PENDING_UPLOAD,
    file_size_bytes: request.fileSize ?? 0,
    duration_seconds: request.duration_seconds ?? 0,
    mode: request.mode,
    language: request.language,
    diarization_enabled: request.diarize,
    speaker_count: request.diarize ? (request.speaker_count ?? null) : null,
    verbatim: request.verbatim ?? null,
    audio_track: null,
    all_tracks: request.all_tracks ?? false,
    audio_tracks: [],
    tags: [],
    platform: request.platform ?? null,
    input_method: request.inputMethod ?? null,
    automation_id: request.automationId ?? null,
    extra_vocabulary: request.vocabulary,
    has_script: request.script?.trim() ? true : undefined,
    status: 'uploading',
    progress: null,
    upload: null,
    upload_seen_at: now.toISOString(),
    has_original: false,
    ...newAttempt(1, now),
    revisions: [],
    result: null,
    discarded_keys: [],
    lifetime: { transcriptions: 0, transcribed_ms: 0 },
    counted: { amounts: NOTHING, as_of: 0 },
    version: 0,
    created_at: now.toISOString(),
    updated_at: now.toISOString(),
    completed_at: null,
  };
}

/** Makes and charges the record that a file is then uploaded, or downloaded, to. */
export async function createTranscription(
  runtime: Runtime,
  workspace: WorkspaceRef,
  { uploaded_by, ...request }: NewTranscription & { uploaded_by: Person },
  origin: Origin = {},
): Promise<TranscriptionRecord> {
  const limits = await limitsOfUser(runtime, workspace.user_id);
  const place = await findPlace(runtime, workspace, request.folderId);
  if (request.automationId) {
    await findAutomationFor(runtime, workspace, request.automationId);
  }
  await refuseWhatWontFit(runtime, workspace.user_id, request, limits);

  const record = await createRecord(runtime, {
    ...newRecord(workspace.user_id, place, request),
    ...origin,
    uploaded_by,
  });
  if (!(await chargeAttempt(runtime, record, limits))) {
    await removeRecord(runtime, record);
    throw new ApiError('DAILY_LIMIT_REACHED', DAILY_LIMIT_REACHED);
  }
  if (!(await isInOpenWorkspace(runtime, record))) {
    await removeTranscription(runtime, record);
    throw new ApiError('NOT_FOUND', 'Workspace not found');
  }
  if (record.has_script) await writeScript(runtime, record, request.script ?? '');
  const placed = await rehome(runtime, record);
  await announce(runtime, placed);
  return placed;
}
