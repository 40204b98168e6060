// From a request to a transcription in the queue: a new one, or the one that it is a retry of.
import { createHash } from 'node:crypto';
import { IDEMPOTENCY_HEADER } from '#core/api/endpoint.ts';
import { NewTranscription } from '#core/api/endpoints/functions.ts';
import { AudioRequest, readFields } from '#core/audio-api/request.ts';
import { contentTypeOf } from '#core/files/names.ts';
import type { Mode } from '#core/records/transcription.ts';
import { MAX_VOCABULARY_TERMS } from '#core/records/workspace.ts';
import { termsOfPrompt } from '#core/transcript/prompt-terms.ts';
import { limitsOfUser } from '../domain/account/plans.ts';
import { personOf } from '../domain/account/profiles.ts';
import { asName } from '../domain/imports/file-name.ts';
import { firstCaller } from '../domain/transcription/callers.ts';
import { createTranscription } from '../domain/transcription/create.ts';
import { removeTranscription } from '../domain/transcription/end.ts';
import { findAndChange } from '../domain/transcription/find.ts';
import { arrived, queued, submit } from '../domain/transcription/submit.ts';
import { updateTotals } from '../domain/transcription/totals.ts';
import { requireUploading } from '../domain/transcription/upload.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { noteTranscriptionBegun, transcriptionBegunBy } from '../store/audio-calls.ts';
import { originalKey } from '../store/object-keys.ts';
import { writeObject } from '../store/objects.ts';
import type { TranscriptionRecord } from '../store/transcription-record.ts';
import { getRecord } from '../store/transcriptions.ts';
import type { AudioCall } from './call.ts';
import { type SentFile, takeForm } from './form.ts';

/** OpenAI's clients count their own retries in this header. */
const RETRY_HEADER = 'x-stainless-retry-count';

function choicesOf(asked: AudioRequest, mode: Mode, file: SentFile): NewTranscription {
  const [onlyLanguage] = asked.languages.length === 1 ? asked.languages : [];
  const terms = new Set([...asked.keywords, ...termsOfPrompt(asked.prompt)]);
  return NewTranscription.parse({
    fileName: asName(file.name) || 'Recording',
    fileSize: file.bytes.length,
    mode,
    // Some programs send a translation's target, which is not the language that is spoken.
    language: mode === 'translation' ? undefined : (asked.language ?? onlyLanguage),
    diarize: asked.response_format === 'diarized_json',
    vocabulary: [...terms].slice(0, MAX_VOCABULARY_TERMS),
    folderId: asked.folder_id,
    inputMethod: 'audio-api',
  });
}

/** The same request again is new work, unless it says that it is a retry or the first got no answer. */
async function retried(
  { runtime, request, gate }: AudioCall,
  fingerprint: string,
): Promise<TranscriptionRecord | undefined> {
  const ref = await transcriptionBegunBy(runtime, gate.actorId, fingerprint);
  const record = ref && (await getRecord(runtime, ref));
  if (!record?.callers || ['uploading', 'failed', 'deleting'].includes(record.status)) {
    return undefined;
  }
  const saysSo = Number(request.headers[RETRY_HEADER]) > 0 || IDEMPOTENCY_HEADER in request.headers;
  const { waiting, is_answered } = record.callers;
  return saysSo || (waiting.length === 0 && !is_answered) ? record : undefined;
}

/** An upload's steps, all at once: reserve the space, store the file and join the queue. */
async function deliver(
  runtime: Runtime,
  record: TranscriptionRecord,
  file: SentFile,
): Promise<void> {
  const limits = await limitsOfUser(runtime, record.user_id);
  const content_type = contentTypeOf(file.contentType, record.file_extension);
  await findAndChange(runtime, record, (current) => ({
    ...current,
    upload: { content_type, state: 'open', multipart_id: null },
  }));
  await updateTotals(runtime, record, limits);
  await writeObject(runtime, originalKey(record), file.bytes, { ContentType: content_type });

  const whole = await findAndChange(runtime, record, (current) => {
    requireUploading(current);
    return queued(runtime, arrived(current), limits);
  });
  await submit(runtime, whole, limits);
}

export async function begin(
  call: AudioCall,
  mode: Mode,
): Promise<{ record: TranscriptionRecord; asked: AudioRequest }> {
  const { runtime, request, caller, gate } = call;
  const { fields, file } = await takeForm(call);
  const asked = readFields(AudioRequest, fields);
  const { workspace } = await gate.openWorkspace(asked.workspace_id);
  const choices = choicesOf(asked, mode, file);

  const fingerprint = createHash('sha256')
    .update(JSON.stringify([workspace, choices, asked.store, request.headers[IDEMPOTENCY_HEADER]]))
    .update(file.bytes)
    .digest('base64url');
  const earlier = await retried(call, fingerprint);
  if (earlier) return { record: earlier, asked };

  const record = await createTranscription(
    runtime,
    workspace,
    { ...choices, uploaded_by: personOf(caller.profile) },
    { callers: firstCaller(call.id), is_transient: asked.store ? undefined : true },
  );
  try {
    await noteTranscriptionBegun(runtime, gate.actorId, fingerprint, record);
    await deliver(runtime, record, file);
  } catch (error) {
    await removeTranscription(runtime, record);
    throw error;
  }
  return { record, asked };
}
