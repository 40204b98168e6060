import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { type AutomationRun, canRetry } from '#core/records/automation-run.ts';
import { useChange } from '#web/shared/api/use-change.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { RUNS_KEY } from './polling.ts';

export function RetryButton({ run }: { run: AutomationRun }): ReactNode {
  const retry = useChange('retryRun', { outdates: [[RUNS_KEY]], failure: 'Failed to retry' });
  if (!canRetry(run.status)) return null;
  return (
    <Button
      size="small"
      icon={<RotateCw />}
      busy={retry.isPending}
      onClick={() => retry.mutate({ id: run.transcription_id, runId: run.id })}
    >
      {run.status === 'failed' ? 'Retry from this step' : 'Try now'}
    </Button>
  );
}
