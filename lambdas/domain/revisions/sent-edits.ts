import { type z, ZodError } from 'zod';
import type { SentEdits } from '#core/api/endpoints/transcripts.ts';
import { ApiError } from '#core/api/errors.ts';
import { applyEdits } from '#core/edits/apply-edits.ts';
import { requireConsistent } from '#core/edits/consistency.ts';
import { type Edit, Edits } from '#core/edits/edit.ts';
import { EditRefused } from '#core/edits/refusal.ts';
import type { Transcript } from '#core/transcript/model.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { takeEditsUpload } from '../../store/edit-uploads.ts';
import type { TranscriptionRef } from '../../store/transcription-record.ts';

/** The edits of a request, or of the upload that it names. */
export async function editsSent(
  runtime: Runtime,
  ref: TranscriptionRef,
  sent: z.infer<typeof SentEdits>,
): Promise<Edit[]> {
  if (Array.isArray(sent)) return sent;
  const json = await takeEditsUpload(runtime, ref, sent.uploadId);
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

export function edited(base: Transcript, edits: readonly Edit[]): Transcript {
  try {
    const transcript = applyEdits(base, edits);
    requireConsistent(transcript);
    return transcript;
  } catch (error) {
    throw error instanceof EditRefused ? new ApiError('INVALID_REQUEST', error.message) : error;
  }
}
