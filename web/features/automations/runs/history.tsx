import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { History as HistoryIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { queryNumber } from '#core/api/query.ts';
import { Id } from '#core/records/common.ts';
import { useAutomations } from '#web/product/automations/use-automations.ts';
import { api } from '#web/shared/api/client.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { EmptyState } from '#web/shared/ui/empty-state.tsx';
import { SelectField } from '#web/shared/ui/fields.tsx';
import { Loaded } from '#web/shared/ui/loaded.tsx';
import { Pagination } from '#web/shared/ui/pagination.tsx';
import { pollInterval, RUNS_KEY } from './polling.ts';
import { RunRow } from './run-row.tsx';

const LOOK_FOR_NEW_RUNS_MS = 10_000;

function NoRuns({ onShowAll }: { onShowAll: (() => void) | undefined }): ReactNode {
  if (!onShowAll) {
    return (
      <EmptyState icon={HistoryIcon} title="Nothing has run yet">
        Each time that an automation runs, its steps and their results are listed here.
      </EmptyState>
    );
  }
  const showAll = <Button onClick={onShowAll}>Show all runs</Button>;
  return (
    <EmptyState icon={HistoryIcon} title="No such runs" actions={showAll}>
      No run in this workspace matches these choices.
    </EmptyState>
  );
}

/** The address holds the filters and the page, so that a link can name them. */
export function History({ workspaceId }: { workspaceId: string }): ReactNode {
  const [address, setAddress] = useSearchParams();
  const automations = useAutomations(workspaceId).data ?? [];
  const request = {
    workspaceId,
    automationId: Id.safeParse(address.get('automation')).data,
    onlyFailed: address.get('show') === 'failed',
    page: queryNumber.safeParse(address.get('page')).data ?? 1,
  };
  const history = useQuery({
    queryKey: [RUNS_KEY, 'history', request],
    queryFn: ({ signal }) => api('listAutomationHistory', request, { signal }),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => pollInterval(state.data?.runs) || LOOK_FOR_NEW_RUNS_MS,
  });

  function choose(name: 'automation' | 'show' | 'page', value: string): void {
    const next = { ...Object.fromEntries(address), page: '', [name]: value };
    setAddress(Object.entries(next).filter(([, each]) => each !== ''));
  }

  return (
    <div className="flex flex-col gap-4">
      <div className="grid grid-cols-2 gap-3 sm:max-w-lg">
        <SelectField
          label="Automation"
          value={request.automationId ?? ''}
          onChange={({ target }) => choose('automation', target.value)}
        >
          <option value="">All</option>
          {automations.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
        <SelectField
          label="Show"
          value={request.onlyFailed ? 'failed' : ''}
          onChange={({ target }) => choose('show', target.value)}
        >
          <option value="">All runs</option>
          <option value="failed">Failed runs</option>
        </SelectField>
      </div>
      <Loaded query={history} what="The history">
        {({ runs, ...paging }) => (
          <div className="card">
            {runs.length === 0 && (
              <NoRuns onShowAll={address.size > 0 ? () => setAddress({}) : undefined} />
            )}
            <ul aria-label="Runs" className="divide-y empty:hidden">
              {runs.map((run, index) => (
                <RunRow
                  key={run.id}
                  run={run}
                  startsOpen={index === 0 && run.status !== 'succeeded'}
                  canEdit={automations.some(({ id }) => id === run.automation_id)}
                />
              ))}
            </ul>
            <Pagination
              {...paging}
              lastPage={Math.max(1, Math.ceil(paging.total / paging.pageSize))}
              onChange={(page) => choose('page', String(page))}
            />
          </div>
        )}
      </Loaded>
    </div>
  );
}
