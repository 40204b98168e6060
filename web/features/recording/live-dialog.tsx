import { Pause, Play, Square } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { maxDurationMs } from '#core/plans/admission.ts';
import { limiterOf } from '#core/plans/limits.ts';
import { useUsage } from '#web/product/usage/usage-provider.tsx';
import { formatClock } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { Dialog } from '#web/shared/ui/dialog.tsx';
import { LevelMeter } from './level-meter.tsx';
import type { Session } from './session.ts';
import { StatusDot } from './status-dot.tsx';
import { useElapsedSeconds } from './use-elapsed.ts';

const WARN_AHEAD_MS = 2 * 60_000;

const LOST_INPUT = {
  tab: 'The tab is no longer shared. The microphone is still being recorded.',
  microphone: 'The microphone was disconnected. The tab is still being recorded.',
};

/** Only a warning: to cut a meeting off would be worse than a file that has to be split. */
function LengthWarning({ elapsedMs }: { elapsedMs: number }): ReactNode {
  const { usage } = useUsage();
  if (!usage || elapsedMs < maxDurationMs(usage.limits) - WARN_AHEAD_MS) return null;
  return (
    <Callout tone="warning">
      {limiterOf(usage.limits)} transcribes recordings of up to{' '}
      {formatClock(usage.limits.max_duration_minutes * 60_000)}. A longer one can be downloaded.
    </Callout>
  );
}

interface LiveDialogProps {
  session: Session;
  onClose: () => void;
}

export function LiveDialog({ session: { recorder, backup }, onClose }: LiveDialogProps): ReactNode {
  const { isPaused, lostInput } = useSyncExternalStore(
    recorder.state.subscribe,
    recorder.state.get,
  );
  const isBackedUp = useSyncExternalStore(backup.isKeepingUp.subscribe, backup.isKeepingUp.get);
  const elapsedMs = 1000 * useElapsedSeconds(recorder);

  return (
    <Dialog
      title="Recording"
      description="It goes on if you close this box or open a transcript."
      onClose={onClose}
    >
      <div className="flex flex-col items-center gap-3 rounded-xl border bg-canvas px-4 py-5 sm:px-6">
        <p role="status" className="flex items-center gap-2 text-xs font-medium text-muted">
          <StatusDot isPaused={isPaused} />
          {isPaused ? 'Paused' : 'Listening'}
        </p>
        <p role="timer" className="text-4xl font-semibold tracking-tight tabular-nums">
          {formatClock(elapsedMs)}
        </p>
        <LevelMeter recorder={recorder} isPaused={isPaused} />
      </div>
      {lostInput && <Callout tone="warning">{LOST_INPUT[lostInput]}</Callout>}
      {!isBackedUp && (
        <Callout tone="danger">
          This browser can't store a backup, so keep this page open until the recording is uploaded
          or downloaded.
        </Callout>
      )}
      <LengthWarning elapsedMs={elapsedMs} />
      <div className="grid grid-cols-2 gap-2">
        <Button
          size="large"
          icon={isPaused ? <Play /> : <Pause />}
          onClick={() => (isPaused ? recorder.resume() : recorder.pause())}
        >
          {isPaused ? 'Resume' : 'Pause'}
        </Button>
        <Button variant="primary" size="large" icon={<Square />} onClick={() => recorder.stop()}>
          Stop
        </Button>
      </div>
    </Dialog>
  );
}
