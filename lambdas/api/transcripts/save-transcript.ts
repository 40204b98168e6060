import { ZodError } from 'zod';
import { ApiError } from '#core/api/errors.ts';
import { applyEdits } from '#core/edits/apply-edits.ts';
import { requireConsistent } from '#core/edits/consistency.ts';
import { type Edit, Edits } from '#core/edits/edit.ts';
import { EditRefused } from '#core/edits/refusal.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { addRevision, readRevision, requireCurrent } from '#lambdas/domain/revisions/revisions.ts';
import { findRecord } from '#lambdas/domain/transcription/find.ts';
import type { Handler } from '#lambdas/runtime/api/handler.ts';
import type { Runtime } from '#lambdas/runtime/runtime.ts';
import { takeEditsUpload } from '#lambdas/store/edit-uploads.ts';
import type { TranscriptionRef } from '#lambdas/store/transcription-record.ts';

async function uploadedEdits(
  runtime: Runtime,
  ref: TranscriptionRef,
  uploadId: string,
): Promise<Edit[]> {
  const json = await takeEditsUpload(runtime, ref, uploadId);
  if (json === undefined) throw new ApiError('INVALID_REQUEST', 'Nothing has been uploaded.');
  try {
    return Edits.parse(JSON.parse(json));
  } catch (cause) {
    const issues = cause instanceof ZodError ? cause.issues : [];
    const overLimit = issues.find(({ code }) => code === 'too_big');
    const message = overLimit?.message ?? 'The upload is not a list of edits.';
    throw new ApiError('INVALID_REQUEST', message, { cause });
  }
}

function edited(base: Transcript, edits: readonly Edit[]): Transcript {
  try {
    const transcript = applyEdits(base, edits);
    requireConsistent(transcript);
    return transcript;
  } catch (error) {
    throw error instanceof EditRefused ? new ApiError('INVALID_REQUEST', error.message) : error;
  }
}

export const saveTranscript: Handler<'saveTranscript'> = async ({ runtime, userId }, input) => {
  const { id, edits: sent, ...base } = input;
  const record = await findRecord(runtime, { user_id: userId, id });
  requireCurrent(record, base);

  const edits = Array.isArray(sent) ? sent : await uploadedEdits(runtime, record, sent.uploadId);
  const transcript = edited(await readRevision(runtime, record, base), edits);
  return addRevision(runtime, record, { ...base, transcript, source: 'edit' });
};
