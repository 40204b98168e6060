import { ApiError } from '#core/api/errors.ts';
import type { Clip, Cut } from '#core/clips/clip.ts';
import { type CutPlan, planCut } from '#core/clips/render-plan.ts';
import { EditRefused } from '#core/edits/refusal.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { getClips } from '../../store/clips.ts';
import type { TranscriptionRecord } from '../../store/transcription-record.ts';
import { readRevision } from '../revisions/revisions.ts';

export async function findClip(
  runtime: Runtime,
  record: TranscriptionRecord,
  clipId: string,
): Promise<Clip> {
  const clip = (await getClips(runtime, record)).find(({ id }) => id === clipId);
  if (!clip) throw new ApiError('NOT_FOUND', 'Clip not found');
  return clip;
}

/** Runs rules of `core/` that may refuse what a request asks for. */
export function orInvalid<Result>(rules: () => Result): Result {
  try {
    return rules();
  } catch (error) {
    throw error instanceof EditRefused ? new ApiError('INVALID_REQUEST', error.message) : error;
  }
}

/** `revision` is of the document that the captions are from. */
export async function readCutPlan(
  runtime: Runtime,
  record: TranscriptionRecord,
  cut: Cut,
  revision?: number,
): Promise<CutPlan> {
  const { translation } = cut;
  const document = await readRevision(runtime, record, { translation, revision });
  const speech = translation === undefined ? document : await readRevision(runtime, record, {});
  return orInvalid(() => planCut(speech, document, cut));
}
