import { useQuery } from '@tanstack/react-query';
import { Link2Off } from 'lucide-react';
import type { ReactNode } from 'react';
import { languageName } from '#core/languages.ts';
import { fetchTranscript } from '#web/product/document/session/remote.ts';
import { NOT_LOADED } from '#web/product/document/with-transcription.tsx';
import { api, isRefusal } from '#web/shared/api/client.ts';
import { countOf, factLine, formatClock } from '#web/shared/lib/format.ts';
import { EmptyState, ErrorState } from '#web/shared/ui/empty-state.tsx';
import { PageLoading } from '#web/shared/ui/page-loading.tsx';
import { PageTitle } from '#web/shared/ui/page-title.tsx';
import { GuestScreen, type Shared } from './guest/guest-screen.tsx';

function Page({ shared }: { shared: Shared }): ReactNode {
  const { name, transcript } = shared;
  return (
    <>
      <PageTitle>{name}</PageTitle>
      <div className="page-width py-6">
        <h1 className="text-2xl font-semibold tracking-tight wrap-anywhere">
          <bdi>{name}</bdi>
        </h1>
        <p className="mt-1 text-muted">
          {factLine(
            'Shared with you',
            formatClock(transcript.durationMs),
            languageName(transcript.language),
            countOf(transcript.words.length, 'word'),
          )}
        </p>
      </div>
      <GuestScreen shared={shared} />
    </>
  );
}

/** What a share link shows. */
export function SharedTranscript({ token }: { token: string }): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ['shared', token],
    queryFn: async ({ signal }): Promise<Shared> => {
      const { name, access, transcriptUrl, media } = await api('getShared', { token }, { signal });
      const transcript = await fetchTranscript(transcriptUrl, signal);
      return { token, name, access, transcript, hasMedia: media !== null };
    },
    staleTime: Infinity,
    structuralSharing: false,
  });

  if (data) return <Page shared={data} />;
  if (isRefusal(error, 'NOT_FOUND')) {
    return (
      <EmptyState icon={Link2Off} heading="h1" title="This link no longer works">
        <PageTitle>Link not found</PageTitle>
        It has expired or been revoked. Ask whoever sent it for a new one.
      </EmptyState>
    );
  }
  if (error) return <ErrorState heading="h1" title={NOT_LOADED} error={error} onRetry={refetch} />;
  return <PageLoading />;
}
