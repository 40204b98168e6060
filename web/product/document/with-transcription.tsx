import { FileQuestionMark } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Transcription } from '#core/records/transcription.ts';
import { isRefusal } from '#web/shared/api/client.ts';
import { ButtonLink } from '#web/shared/ui/button.tsx';
import { EmptyState, ErrorState } from '#web/shared/ui/empty-state.tsx';
import { PageLoading } from '#web/shared/ui/page-loading.tsx';
import { PageTitle } from '#web/shared/ui/page-title.tsx';
import { useTranscription } from './queries.ts';

export const NOT_LOADED = 'The transcript could not be loaded';

function Missing(): ReactNode {
  const back = (
    <ButtonLink to="/dashboard" variant="primary">
      Back to your transcriptions
    </ButtonLink>
  );
  return (
    <EmptyState icon={FileQuestionMark} heading="h1" title="Transcript not found" actions={back}>
      <PageTitle>Transcript not found</PageTitle>
      It was deleted, or it is in a workspace that you aren't a member of.
    </EmptyState>
  );
}

interface WithTranscriptionProps {
  id: string;
  children: (transcription: Transcription) => ReactNode;
}

/** Stands in for a whole screen until its transcription has loaded. */
export function WithTranscription({ id, children }: WithTranscriptionProps): ReactNode {
  const { transcription, error, refetch } = useTranscription(id);

  const isGone = transcription === null || transcription?.status === 'deleting';
  if (isGone || isRefusal(error, 'NOT_FOUND') || isRefusal(error, 'INVALID_REQUEST')) {
    return <Missing />;
  }
  if (transcription) return children(transcription);
  if (error) return <ErrorState heading="h1" title={NOT_LOADED} error={error} onRetry={refetch} />;
  return <PageLoading />;
}
