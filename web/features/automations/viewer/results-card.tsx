import { useMutation, useQueryClient } from '@tanstack/react-query';
import { ChevronDown, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { AutomationRun } from '#core/records/automation-run.ts';
import type { Automation } from '#core/records/automation.ts';
import type { Transcription } from '#core/records/transcription.ts';
import { useAutomations } from '#web/product/automations/use-automations.ts';
import { switchWorkspace } from '#web/product/workspaces/use-current-workspace.ts';
import { api } from '#web/shared/api/client.ts';
import { formatMoment } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Menu, MenuItem, MenuSeparator } from '#web/shared/ui/menu.tsx';
import { Disclosure } from '../disclosure.tsx';
import { StepResult } from '../results/step-result.tsx';
import { RUNS_KEY } from '../runs/polling.ts';
import { RetryButton } from '../runs/retry-button.tsx';
import { Standing } from '../runs/standing.tsx';
import { StatusIcon } from '../runs/status.tsx';
import { latestResults, latestRuns } from './latest.ts';
import { useRuns } from './use-runs.ts';

interface ResultsCardProps {
  transcription: Transcription;
  save: () => Promise<void>;
  playFrom: (ms: number) => void;
}

function RunMenu(props: ResultsCardProps & { automations: Automation[] }): ReactNode {
  const { transcription, save, automations } = props;
  const queries = useQueryClient();
  const navigate = useNavigate();
  const run = useMutation({
    async mutationFn(automationId: string) {
      await save();
      await api('runAutomation', { id: transcription.id, automationId });
      await queries.invalidateQueries({ queryKey: [RUNS_KEY] });
    },
    meta: { failure: 'Failed to run the automation' },
  });

  function manage(): void {
    switchWorkspace(transcription.workspace_id);
    void navigate('/automations');
  }
  const trigger = (
    <Button size="small" aria-label="Run an automation" busy={run.isPending}>
      Run
      <ChevronDown className="text-muted" />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {automations.map(({ id, name }) => (
        <MenuItem key={id} onSelect={() => run.mutate(id)}>
          <bdi className="truncate">{name}</bdi>
        </MenuItem>
      ))}
      <MenuSeparator />
      <MenuItem onSelect={manage}>
        <Settings className="text-muted" />
        Manage automations
      </MenuItem>
    </Menu>
  );
}

function RunLine({ run }: { run: AutomationRun }): ReactNode {
  return (
    <li className="flex gap-2.5">
      <StatusIcon status={run.status} />
      <div className="flex min-w-0 flex-1 flex-col items-start gap-1 wrap-anywhere">
        <p className="flex w-full items-baseline justify-between gap-3">
          <Link
            to={`/automation-history?automation=${run.automation_id ?? ''}`}
            className="rounded-sm hover:underline"
            onClick={() => switchWorkspace(run.workspace_id)}
          >
            <bdi>{run.automation_name}</bdi>
          </Link>
          <span className="text-xs whitespace-nowrap text-muted">
            {formatMoment(run.created_at)}
          </span>
        </p>
        <Standing run={run} />
        <RetryButton run={run} />
      </div>
    </li>
  );
}

/** What automations have made of this transcript, and a way to run one by hand. */
export function ResultsCard(props: ResultsCardProps): ReactNode {
  const { transcription, playFrom } = props;
  const { data: automations = [] } = useAutomations(transcription.workspace_id);
  const runs = useRuns(transcription);
  if (automations.length + runs.length === 0) return null;

  return (
    <section aria-label="Automations" className="flex flex-col gap-3 card p-4">
      <div className="-my-1 flex min-h-8 items-center justify-between gap-3">
        <h2 className="font-semibold">Automations</h2>
        {automations.length > 0 && <RunMenu {...props} automations={automations} />}
      </div>
      <ul aria-live="polite" className="flex flex-col gap-2 empty:hidden">
        {latestRuns(runs).map((run) => (
          <RunLine key={run.id} run={run} />
        ))}
      </ul>
      <div className="-mb-2 divide-y border-t *:py-1.5 empty:hidden">
        {latestResults(runs).map(({ key, run, step, output }, index) => (
          <Disclosure
            key={key}
            title={output.kind === 'files' ? 'Exported files' : <bdi>{step.title}</bdi>}
            startsOpen={index === 0}
          >
            <StepResult run={run} output={output} playFrom={playFrom} />
          </Disclosure>
        ))}
      </div>
    </section>
  );
}
