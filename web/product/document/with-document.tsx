import { Fragment, type ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import type { Transcription } from '#core/records/transcription.ts';
import { ErrorState } from '#web/shared/ui/empty-state.tsx';
import { PageLoading } from '#web/shared/ui/page-loading.tsx';
import { addressOf, useDocumentChoice } from './address.ts';
import { ConflictPanel } from './conflict-panel.tsx';
import { type OpenDocument, useSession } from './use-session.ts';
import { NOT_LOADED, WithTranscription } from './with-transcription.tsx';

interface Screen {
  children: (document: OpenDocument) => ReactNode;
}

function Opening({
  transcription,
  children,
}: Screen & { transcription: Transcription }): ReactNode {
  const choice = useDocumentChoice(transcription.id);
  const { data: session, error, refetch } = useSession(transcription, choice);
  if (error) return <ErrorState heading="h1" title={NOT_LOADED} error={error} onRetry={refetch} />;
  if (!session) return <PageLoading />;
  return (
    <Fragment key={choice.translation}>
      {children({ transcription, choice, session })}
      <ConflictPanel choice={choice} session={session} />
    </Fragment>
  );
}

/** Stands in for a whole screen until its document is open. The viewer tells why there is none. */
export function WithDocument({ id, children }: Screen & { id: string }): ReactNode {
  return (
    <WithTranscription id={id}>
      {(transcription) =>
        transcription.revision > 0 ? (
          <Opening transcription={transcription}>{children}</Opening>
        ) : (
          <Navigate to={addressOf('viewer', { id })} replace />
        )
      }
    </WithTranscription>
  );
}
