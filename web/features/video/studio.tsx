import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { clipsKey, studioAddress } from '#web/product/clips/use-studio.ts';
import type { OpenDocument } from '#web/product/document/use-session.ts';
import { WithDocument } from '#web/product/document/with-document.tsx';
import { api } from '#web/shared/api/client.ts';
import { ErrorState } from '#web/shared/ui/empty-state.tsx';
import { PageLoading } from '#web/shared/ui/page-loading.tsx';
import { isWhole, WHOLE } from './whole.ts';
import { Workbench } from './workbench.tsx';

function AskedClip(document: OpenDocument): ReactNode {
  const { id } = document.transcription;
  const [query] = useSearchParams();
  const asked = { id: query.get('clip') ?? WHOLE.id };
  const { data, error, refetch, isFetching } = useQuery({
    queryKey: clipsKey(id),
    queryFn: ({ signal }) => api('listClips', { id }, { signal }),
  });

  const stored =
    data?.clips.find((clip) => clip.id === asked.id) ?? (isWhole(asked) ? WHOLE : undefined);
  if (data && stored) return <Workbench key={stored.id} {...document} {...data} stored={stored} />;
  if (isFetching) return <PageLoading />;
  if (error)
    return (
      <ErrorState
        heading="h1"
        title="The clips could not be loaded"
        error={error}
        onRetry={refetch}
      />
    );
  return <Navigate to={studioAddress(id)} replace />;
}

/** Where a recording becomes a video: cut by its text, framed, captioned and exported. */
export function Studio({ id }: { id: string }): ReactNode {
  return (
    <WithDocument id={id} changes>
      {(document) => <AskedClip {...document} />}
    </WithDocument>
  );
}
