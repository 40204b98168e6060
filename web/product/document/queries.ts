import { useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import type { Output } from '#core/api/contract.ts';
import type { DocumentChoice } from '#core/api/endpoints/transcripts.ts';
import type { Revision, Transcription } from '#core/records/transcription.ts';
import {
  useKnownTranscriptions,
  useTracker,
} from '#web/product/transcriptions/tracker-provider.tsx';
import { api } from '#web/shared/api/client.ts';
import type { Version } from './session/ports.ts';
import { remoteOf } from './session/remote.ts';

interface TranscriptionState {
  /** Undefined while it loads, and null once it is deleted. */
  transcription: Transcription | null | undefined;
  error: Error | null;
  refetch: () => unknown;
}

export function transcriptionKey(id: string): string[] {
  return ['transcription', id];
}

export function translationsKey(id: string): string[] {
  return ['translations', id];
}

export function useVersions(id: string): UseQueryResult<Output<'listTranslations'>> {
  return useQuery({
    queryKey: translationsKey(id),
    queryFn: ({ signal }) => api('listTranslations', { id }, { signal }),
  });
}

export function useTranscription(id: string): TranscriptionState {
  const tracker = useTracker();
  const { error, refetch } = useQuery({
    queryKey: transcriptionKey(id),
    queryFn: async ({ signal }) => {
      const transcription = await api('getTranscription', { id }, { signal });
      tracker.learn([transcription]);
      return transcription;
    },
  });
  return { transcription: useKnownTranscriptions().get(id), error, refetch };
}

/** A document's history, newest first, as of its `latest` revision. */
export function revisionsQuery(
  choice: DocumentChoice,
  latest: number,
): UseQueryOptions<Revision[]> {
  return {
    queryKey: ['revisions', choice, latest],
    queryFn: async ({ signal }) => (await api('listRevisions', choice, { signal })).revisions,
  };
}

/** One revision, to be read and not edited. */
export function useVersion(choice: DocumentChoice, revision: number): UseQueryResult<Version> {
  return useQuery({
    queryKey: ['version', choice, revision],
    queryFn: () => remoteOf(choice).load(revision),
    staleTime: Infinity,
    gcTime: 0,
    structuralSharing: false,
  });
}

export function outlineKey(id: string): string[] {
  return ['outline', id];
}
