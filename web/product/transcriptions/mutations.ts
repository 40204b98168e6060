import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { Request } from '#core/api/contract.ts';
import type { Transcription } from '#core/records/transcription.ts';
import { api, isRefusal } from '#web/shared/api/client.ts';
import { useTracker } from './tracker-provider.tsx';

type Mutation<Result, Input = void> = UseMutationResult<Result, Error, Input>;
export type AgainSettings = Omit<Request<'transcribeAgain'>, 'id'>;

export function useCancel(id: string): Mutation<Transcription> {
  const tracker = useTracker();
  return useMutation({
    mutationFn: () => api('cancelTranscription', { id }),
    onSuccess: (cancelled) => tracker.learn([cancelled]),
    meta: { failure: 'Failed to cancel the transcription' },
  });
}

export function useTranscribeAgain(id: string): Mutation<Transcription, AgainSettings> {
  const tracker = useTracker();
  return useMutation({
    mutationFn: (settings: AgainSettings) => api('transcribeAgain', { id, ...settings }),
    onSuccess: (restarted) => tracker.learn([restarted]),
    meta: { failure: 'Failed to start the transcription' },
  });
}

export const QUOTA_UNAFFECTED = 'This does not affect your daily quota.';

/** One that isn't found counts as deleted. */
export async function deleteTranscription(id: string): Promise<void> {
  await api('deleteTranscription', { transcriptionId: id }).catch((error: unknown) => {
    if (!isRefusal(error, 'NOT_FOUND')) throw error;
  });
}
