import type { DocumentChoice } from '#core/api/endpoints/transcripts.ts';
import type { Edit } from '#core/edits/edit.ts';
import { MODEL_VERSION, Transcript } from '#core/transcript/model.ts';
import { api } from '#web/shared/api/client.ts';
import { fetchSigned } from '#web/shared/api/fetch-signed.ts';
import { rethrowNamed } from '#web/shared/lib/errors.ts';
import type { Remote } from './ports.ts';

/** A Lambda takes 6 MB, and a request grows on its way there. */
const MAX_INLINE_BYTES = 1_000_000;
/** A save that hangs would hold up every later one. */
const SAVE_TIMEOUT_MS = 60_000;

export async function fetchTranscript(url: string, signal?: AbortSignal): Promise<Transcript> {
  const response = await fetchSigned(url, signal);
  return Transcript.parse(await response.json());
}

export async function inlineOrUploaded(
  id: string,
  edits: Edit[],
): Promise<Edit[] | { uploadId: string }> {
  const body = new Blob([JSON.stringify(edits)]);
  if (body.size <= MAX_INLINE_BYTES) return edits;

  const { uploadId, url } = await api('beginEditsUpload', { id, bytes: body.size });
  const response = await fetch(url, { method: 'PUT', body }).catch(rethrowNamed);
  if (!response.ok) throw new Error(`The changes could not be uploaded (${response.status}).`);
  return { uploadId };
}

export function remoteOf(choice: DocumentChoice): Remote {
  return {
    latestRevision: async () => (await api('getTranscript', choice)).revision,

    async load(wanted) {
      const { revision, url } = await api('getTranscript', { ...choice, revision: wanted });
      return { revision, transcript: await fetchTranscript(url) };
    },

    async save(baseRevision, changes, keepBase) {
      const edits = await inlineOrUploaded(choice.id, changes);
      const request = { ...choice, baseRevision, edits, keepBase, modelVersion: MODEL_VERSION };
      const signal = AbortSignal.timeout(SAVE_TIMEOUT_MS);
      return (await api('saveTranscript', request, { signal })).revision;
    },

    restore: async (baseRevision, revision) =>
      (await api('restoreRevision', { ...choice, baseRevision, revision })).revision,
  };
}
