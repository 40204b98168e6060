import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { ApiError } from '#core/api/errors.ts';
import type { Remote } from '#web/product/document/session/ports.ts';
import { fetchTranscript } from '#web/product/document/session/remote.ts';
import type { DocumentSession } from '#web/product/document/session/session.ts';
import { openGuarded } from '#web/product/document/use-session.ts';
import { api } from '#web/shared/api/client.ts';
import { storedGuestName } from './guest-name.tsx';

/** A guest has no socket. */
const ASK_EVERY_MS = 5000;

/** A guest is shown no earlier revision, so to them each has been thinned out. */
function remoteOf(token: string): Remote {
  const noHistory = (): ApiError => new ApiError('NOT_FOUND', 'Revision not found');
  return {
    latestRevision: async () => (await api('getShared', { token })).revision,
    async load(wanted) {
      const { revision, transcriptUrl } = await api('getShared', { token });
      if (wanted !== undefined && wanted !== revision) throw noHistory();
      return { revision, transcript: await fetchTranscript(transcriptUrl) };
    },
    save: async (baseRevision, edits) =>
      (
        await api('saveGuestCorrection', {
          token,
          name: storedGuestName() ?? 'Guest',
          baseRevision,
          edits,
        })
      ).revision,
    restore: () => Promise.reject(noHistory()),
  };
}

export function useGuestSession(token: string): UseQueryResult<DocumentSession> {
  const query = useQuery({
    queryKey: ['guest-session', token],
    queryFn: () => openGuarded('guest', token, remoteOf(token)),
    staleTime: 'static',
    gcTime: Infinity,
    structuralSharing: false,
  });
  const session = query.data;
  useEffect(() => {
    const timer = setInterval(() => {
      if (!document.hidden) session?.refresh().catch(() => undefined);
    }, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [session]);
  return query;
}
