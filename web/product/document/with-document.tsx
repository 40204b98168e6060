import { Fragment, type ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { canEdit } from '#core/records/roles.ts';
import type { Transcription } from '#core/records/transcription.ts';
import { useRole } from '#web/product/workspaces/use-role.ts';
import { ErrorState } from '#web/shared/ui/empty-state.tsx';
import { PageLoading } from '#web/shared/ui/page-loading.tsx';
import { addressOf, useDocumentChoice } from './address.ts';
import { ConflictPanel } from './conflict-panel.tsx';
import { type OpenDocument, useSession } from './use-session.ts';
import { NOT_LOADED, WithTranscription } from './with-transcription.tsx';

interface Screen {
  /** The screen is for making changes, so whoever can't is sent to the viewer. */
  changes?: boolean;
  children: (document: OpenDocument) => ReactNode;
}

function Opening({
  transcription,
  changes,
  children,
}: Screen & { transcription: Transcription }): ReactNode {
  const choice = useDocumentChoice(transcription.id);
  const { data: session, error, refetch } = useSession(transcription, choice);
  const role = useRole(transcription);
  if (role && changes && !canEdit(role))
    return <Navigate to={addressOf('viewer', choice)} replace />;
  if (error) return <ErrorState heading="h1" title={NOT_LOADED} error={error} onRetry={refetch} />;
  if (!session || !role) return <PageLoading />;
  return (
    <Fragment key={choice.translation}>
      {children({ transcription, choice, session })}
      <ConflictPanel choice={choice} session={session} />
    </Fragment>
  );
}

/** Stands in for a whole screen until its document is open. The viewer tells why there is none. */
export function WithDocument({ id, ...screen }: Screen & { id: string }): ReactNode {
  return (
    <WithTranscription id={id}>
      {(transcription) =>
        transcription.revision > 0 ? (
          <Opening transcription={transcription} {...screen} />
        ) : (
          <Navigate to={addressOf('viewer', { id })} replace />
        )
      }
    </WithTranscription>
  );
}
