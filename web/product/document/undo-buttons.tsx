import { Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import type { DocumentSession } from './session/session.ts';
import { useSessionState } from './use-session.ts';

interface UndoButtonsProps {
  session: DocumentSession;
  /** The session itself, or something that also shows what changed. */
  history: Pick<DocumentSession, 'undo' | 'redo'>;
}

export function UndoButtons({ session, history }: UndoButtonsProps): ReactNode {
  const undoLabel = useSessionState(session, (state) => state.undoLabel);
  const redoLabel = useSessionState(session, (state) => state.redoLabel);
  return (
    <>
      <IconButton
        label={undoLabel ? `Undo: ${undoLabel}` : 'Undo'}
        icon={<Undo2 />}
        disabled={!undoLabel}
        onClick={() => history.undo()}
      />
      <IconButton
        label={redoLabel ? `Redo: ${redoLabel}` : 'Redo'}
        icon={<Redo2 />}
        disabled={!redoLabel}
        onClick={() => history.redo()}
      />
    </>
  );
}
