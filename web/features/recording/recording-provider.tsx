import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import type { Uploader } from '#web/product/uploads/uploader.ts';
import { requiredContext } from '#web/shared/lib/required-context.ts';
import { LocalRecordings } from './backup/local-recordings.ts';
import { LiveDialog } from './live-dialog.tsx';
import { ReviewDialog } from './review-dialog.tsx';
import { SetupDialog } from './setup-dialog.tsx';
import { Studio } from './studio.ts';

const [StudioContext, useStudio] = requiredContext<Studio>(
  'useStudio must be used within a RecordingProvider',
);
export { useStudio };

function OpenDialog({ studio }: { studio: Studio }): ReactNode {
  const step = useSyncExternalStore(studio.step.subscribe, studio.step.get);
  const onClose = (): void => studio.close();
  switch (step?.name) {
    case 'setup':
      return (
        <SetupDialog onReady={(inputs) => studio.start(inputs, step.place)} onClose={onClose} />
      );
    case 'live':
      return <LiveDialog session={step.session} onClose={onClose} />;
    case 'review':
      return <ReviewDialog key={step.take.recording.id} take={step.take} studio={studio} />;
    case undefined:
      return null;
  }
}

interface RecordingProviderProps {
  userId: string;
  upload: Uploader;
  children: ReactNode;
}

export function RecordingProvider({ userId, upload, children }: RecordingProviderProps): ReactNode {
  const [studio] = useState(() => new Studio(new LocalRecordings(userId), upload));

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // Another tab may have saved, sent or died with a recording since this one was last looked at.
    const refresh = (): void => void studio.localRecordings.refresh();
    function askFirst(event: BeforeUnloadEvent): void {
      if (studio.needsThePage()) event.preventDefault();
    }
    refresh();
    window.addEventListener('focus', refresh, { signal });
    window.addEventListener('beforeunload', askFirst, { signal });
    return () => {
      listening.abort();
      studio.shutDown();
    };
  }, [studio]);

  return (
    <StudioContext value={studio}>
      {children}
      <OpenDialog studio={studio} />
    </StudioContext>
  );
}
