import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { Request } from '#core/api/contract.ts';
import type { ServiceJob } from '#core/records/service-job.ts';
import type { Transcription } from '#core/records/transcription.ts';
import { useFollowJob } from '#web/product/jobs/followed-jobs.ts';
import { useTracker } from '#web/product/transcriptions/tracker-provider.tsx';
import { api } from '#web/shared/api/client.ts';
import { saveFromAddress } from '#web/shared/lib/save-file.ts';

type Changes = Omit<Request<'updateTranscription'>, 'id'>;

export function useUpdateFile(
  id: string,
  failure: string,
): UseMutationResult<Transcription, Error, Changes> {
  const tracker = useTracker();
  return useMutation({
    mutationFn: (changes: Changes) => api('updateTranscription', { id, ...changes }),
    onSuccess: (updated) => tracker.announce(updated),
    meta: { failure },
  });
}

export function useFreeUpSpace(id: string): UseMutationResult<ServiceJob, Error, void> {
  return useMutation({
    mutationFn: () => api('freeUpSpace', { id }),
    onSuccess: useFollowJob(),
    meta: { failure: 'Failed to free up space' },
  });
}

async function downloadOriginal(id: string): Promise<void> {
  const { url, fileName } = await api('getOriginal', { id });
  saveFromAddress(url, fileName);
}

export function useDownloadOriginal(id: string): UseMutationResult<void, Error, void> {
  return useMutation({
    mutationFn: () => downloadOriginal(id),
    meta: { failure: 'Failed to download the file' },
  });
}
