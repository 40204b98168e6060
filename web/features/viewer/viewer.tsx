import type { ReactNode } from 'react';
import { canEdit, type Role } from '#core/records/roles.ts';
import type { Transcription } from '#core/records/transcription.ts';
import { useAskedRevision, useDocumentChoice } from '#web/product/document/address.ts';
import { ConflictPanel } from '#web/product/document/conflict-panel.tsx';
import {
  type OpenDocument,
  useSession,
  useSessionState,
} from '#web/product/document/use-session.ts';
import { WithTranscription } from '#web/product/document/with-transcription.tsx';
import { useRole } from '#web/product/workspaces/use-role.ts';
import { FirstAttempt } from './attempt-status.tsx';
import { CurrentRevision, type ToolsSlot } from './current-revision.tsx';
import { EarlierRevision } from './earlier-revision.tsx';
import { EarlyPassages } from './early-passages.tsx';
import { LoadingPanel, Panel } from './panels.tsx';
import { ReviewedButton } from './reviewed-button.tsx';
import { DocumentActions, ViewerHeader } from './viewer-header.tsx';

interface ViewerProps extends ToolsSlot {
  id: string;
  /** Shown while the work waits for the speech model. */
  modelStatus: ReactNode;
  shareButton: (transcription: Transcription) => ReactNode;
}

function ShownRevision(props: OpenDocument & ToolsSlot & { role: Role }): ReactNode {
  const latest = useSessionState(props.session, (state) => state.revision);
  const asked = useAskedRevision() ?? latest;
  return (
    <>
      {asked < latest ? (
        <EarlierRevision {...props} revision={asked} />
      ) : (
        <CurrentRevision {...props} />
      )}
      <ConflictPanel choice={props.choice} session={props.session} />
    </>
  );
}

function Transcribed(props: Omit<ViewerProps, 'id'> & { transcription: Transcription }): ReactNode {
  const { transcription, modelStatus, shareButton, Tools } = props;
  const choice = useDocumentChoice(transcription.id);
  const { data: session, error, refetch } = useSession(transcription, choice);
  const role = useRole(transcription);
  return (
    <>
      <ViewerHeader transcription={transcription} modelStatus={modelStatus}>
        {session && (
          <DocumentActions choice={choice} session={session} isEditor={canEdit(role)}>
            <ReviewedButton transcription={transcription} session={session} />
            {shareButton(transcription)}
          </DocumentActions>
        )}
      </ViewerHeader>
      {session && role ? (
        <ShownRevision
          key={choice.translation}
          transcription={transcription}
          choice={choice}
          session={session}
          role={role}
          Tools={Tools}
        />
      ) : (
        <LoadingPanel error={error} onRetry={refetch} />
      )}
    </>
  );
}

export function Viewer({ id, ...slots }: ViewerProps): ReactNode {
  return (
    <WithTranscription id={id}>
      {(transcription) =>
        transcription.revision > 0 ? (
          <Transcribed transcription={transcription} {...slots} />
        ) : (
          <>
            <ViewerHeader transcription={transcription} modelStatus={slots.modelStatus} />
            <Panel>
              <FirstAttempt transcription={transcription} />
              {transcription.status === 'processing' && <EarlyPassages id={transcription.id} />}
            </Panel>
          </>
        )
      }
    </WithTranscription>
  );
}
