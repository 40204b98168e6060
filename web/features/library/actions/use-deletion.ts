import { type MutationState, useMutation, useMutationState } from '@tanstack/react-query';
import { isActive, type Transcription } from '#core/records/transcription.ts';
import { deleteTranscription, QUOTA_UNAFFECTED } from '#web/product/transcriptions/mutations.ts';
import { useTracker } from '#web/product/transcriptions/tracker-provider.tsx';
import type { TranscriptionTracker } from '#web/product/transcriptions/tracker.ts';
import { api } from '#web/shared/api/client.ts';
import type { BatchAnswer, BulkResult } from './batches.ts';
import { useBulk } from './use-bulk.ts';

const mutationKey = ['delete-files'];

type Deletion = MutationState<BulkResult, Error, string[]>;

async function deleteBatch(transcriptionIds: string[]): Promise<BatchAnswer> {
  const [first, ...others] = transcriptionIds;
  if (first === undefined || others.length > 0) {
    return api('bulkDeleteTranscriptions', { transcriptionIds });
  }
  await deleteTranscription(first);
  return { errors: [] };
}

/** A cancelled upload stops quietly. One whose record just went would report a failure. */
async function cancelUploads(tracker: TranscriptionTracker, ids: string[]): Promise<void> {
  const uploading = ids.filter((id) => tracker.known.get().get(id)?.status === 'uploading');
  await Promise.allSettled(
    uploading.map(async (id) => tracker.learn([await api('cancelTranscription', { id })])),
  );
}

export function useDeleteFiles(): (ids: string[]) => void {
  const runBulk = useBulk();
  const tracker = useTracker();

  async function send(batch: string[]): Promise<BatchAnswer> {
    await cancelUploads(tracker, batch);
    const answer = await deleteBatch(batch);
    tracker.forget(...batch.filter((id) => !answer.errors.some((failed) => failed.id === id)));
    return answer;
  }

  const { mutate } = useMutation({
    mutationKey,
    mutationFn: (ids: string[]) =>
      runBulk({
        ids,
        send,
        wording: {
          doing: 'Deleting',
          done: 'deleted',
          success: 'Deleted',
          note: QUOTA_UNAFFECTED,
          failure: ids.length === 1 ? 'Failed to delete file' : 'Failed to delete files',
        },
      }),
  });
  return mutate;
}

/** A file as its row shows it: `deleting` while that is under way, and `failed` if it went wrong. */
export function useWithDeletion(file: Transcription): Transcription {
  const deletion = useMutationState({
    filters: { mutationKey },
    select: ({ state }) => state as Deletion,
  }).findLast(({ variables }) => variables?.includes(file.id));
  if (deletion?.status === 'pending') return { ...file, status: 'deleting' };

  const reason = deletion?.data?.errors.find(({ id }) => id === file.id)?.error;
  if (reason === undefined || isActive(file.status)) return file;
  const error_message = `It could not be deleted. ${reason}`;
  return { ...file, status: 'failed', error_code: 'error', error_message };
}
