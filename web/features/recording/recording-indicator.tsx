import { type ReactNode, useSyncExternalStore } from 'react';
import { formatClock } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { useStudio } from './recording-provider.tsx';
import type { Session } from './session.ts';
import { StatusDot } from './status-dot.tsx';
import { useElapsedSeconds } from './use-elapsed.ts';

function Clock({ session: { recorder } }: { session: Session }): ReactNode {
  const { isPaused } = useSyncExternalStore(recorder.state.subscribe, recorder.state.get);
  const seconds = useElapsedSeconds(recorder);
  return (
    <>
      <StatusDot isPaused={isPaused} />
      <span className="max-sm:sr-only">{isPaused ? 'Paused' : 'Recording'}</span>{' '}
      <span className="tabular-nums">{formatClock(seconds * 1000)}</span>
    </>
  );
}

/** Shows on every screen that a recording is being made, and leads back to its controls. */
export function RecordingIndicator(): ReactNode {
  const studio = useStudio();
  const session = useSyncExternalStore(studio.session.subscribe, studio.session.get);
  if (!session) return null;
  return (
    <Button data-recording size="small" className="me-1" onClick={() => studio.showControls()}>
      <Clock session={session} />
    </Button>
  );
}
