// `--server`: the same options, and the same result, by way of an installation's upload API.
import { randomUUID } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ApiClient, createApiClient } from '#core/api/client.ts';
import type { Request } from '#core/api/contract.ts';
import { ApiError } from '#core/api/errors.ts';
import { languageCalled } from '#core/languages.ts';
import { isActive, type Transcription } from '#core/records/transcription.ts';
import { Transcript } from '#core/transcript/model.ts';
import { Refusal } from '#engine/refusal.ts';
import { AUTO } from '#engine/speech/lineup.ts';
import { reasonOf } from '#engine/speech/models/model-source.ts';
import { ProgressLine } from '../progress-line.ts';
import type { SpeechOptions, Transcriber } from '../speech-options.ts';
import { Bookmark } from './bookmark.ts';
import { patiently } from './patience.ts';
import { sendFile } from './send-file.ts';

const ASK_EVERY_MS = 1000;
const ANSWER_WITHIN_MS = 60_000;

type Choices = Omit<Extract<Request<'startTranscription'>, { fileName: string }>, 'fileName'>;

function choicesOf(options: SpeechOptions): Choices {
  const { language, speakers, translate, verbatim = false, vocabulary = [], track } = options;
  if (typeof track === 'number') {
    throw new Refusal('A server chooses the sound track itself. Only --track all works with it.');
  }
  if (options.model !== AUTO)
    console.error('--model is passed over, since the server has its own.');
  return {
    language: language && languageCalled(language),
    mode: translate ? 'translation' : 'accurate',
    diarize: speakers !== undefined,
    speaker_count: typeof speakers === 'number' ? speakers : null,
    all_tracks: track === 'all',
    verbatim,
    vocabulary: vocabulary.map((term) => term.trim()).filter(Boolean),
    inputMethod: 'command-line',
  };
}

/** A wrong address or key is told at once, and not after minutes of trying. */
async function connect(origin: string, key: string | undefined): Promise<ApiClient> {
  if (!key) throw new Refusal('--server needs an API key: set CUEWRIGHT_API_KEY, or add --key.');
  const client = createApiClient({ origin, getToken: () => Promise.resolve(key.trim()) });
  const api: ApiClient = (name, request, options) =>
    client(name, request, { ...options, signal: AbortSignal.timeout(ANSWER_WITHIN_MS) });
  await api('listWorkspaces', {}).catch((error: unknown) => {
    const reason =
      error instanceof ApiError
        ? error.message
        : `No Cuewright answers there (${reasonOf(error).split('\n')[0] ?? ''}).`;
    throw new Refusal(`${origin}: ${reason}`);
  });
  return api;
}

/** The transcription that an interrupted run began, if it is still of use. */
async function resumable(
  api: ApiClient,
  id: string | undefined,
): Promise<Transcription | undefined> {
  if (id === undefined) return undefined;
  const record = await patiently(() => api('getTranscription', { id })).catch((error: unknown) => {
    if (error instanceof ApiError && error.code === 'NOT_FOUND') return undefined;
    throw error;
  });
  return record?.status === 'failed' ? undefined : record;
}

async function waitForEnd(
  api: ApiClient,
  id: string,
  show: (record: Transcription) => void,
): Promise<Transcription> {
  while (true) {
    const record = await patiently(() => api('getTranscription', { id }));
    if (!isActive(record.status)) return record;
    show(record);
    await sleep(ASK_EVERY_MS);
  }
}

/** A refusal is about the file. Anything else may go better another time. */
function failureOf({ error_code, error_message }: Transcription): Error {
  const message = error_message ?? 'The transcription failed.';
  return error_code === 'refused' ? new Refusal(message) : new Error(message);
}

async function fetchTranscript(api: ApiClient, id: string): Promise<Transcript> {
  const response = await fetch((await api('getTranscript', { id })).url);
  if (!response.ok) throw new ApiError('BUSY', `The storage answered ${response.status}`);
  return Transcript.parse(await response.json());
}

export async function openRemoteTranscriber(
  origin: string,
  options: SpeechOptions,
): Promise<Transcriber> {
  const choices = choicesOf(options);
  const api = await connect(origin, options.key);
  const progress = new ProgressLine();

  async function start(fileName: string, fileSize: number): Promise<Transcription> {
    const once = { idempotencyKey: randomUUID() };
    const request = { ...choices, fileName, fileSize };
    return (await patiently(() => api('startTranscription', request, once))).transcription;
  }

  async function transcribe(file: string): Promise<Transcript> {
    const name = basename(file);
    const { size, mtimeMs } = await stat(file);
    const bookmark = new Bookmark([origin, resolve(file), size, mtimeMs, choices]);
    const { id, status } =
      (await resumable(api, await bookmark.read())) ?? (await start(name, size));
    await bookmark.write(id);

    if (status === 'uploading') {
      const onProgress = (done: number): void => progress.show(`Uploading ${name}`, done);
      await sendFile({ api, id, file, size, onProgress });
    }
    const ended = await waitForEnd(api, id, ({ progress: now }) => {
      const step = now?.stage === 'queued' ? 'Waiting in line with' : 'Transcribing';
      progress.show(`${step} ${name}`, (now?.percent ?? 0) / 100);
    });
    const transcript =
      ended.status === 'completed' && (await patiently(() => fetchTranscript(api, id)));
    await bookmark.remove();
    if (!transcript) throw failureOf(ended);
    return transcript;
  }

  return (file) => transcribe(file).finally(() => progress.clear());
}
