import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { AutomationRun } from '#core/records/automation-run.ts';
import type { Transcription } from '#core/records/transcription.ts';
import { transcriptionKey, translationsKey } from '#web/product/document/queries.ts';
import { api } from '#web/shared/api/client.ts';
import { pollInterval, RUNS_KEY } from '../runs/polling.ts';

/** A file's runs, newest first. Whatever their steps change about the file is read again. */
export function useRuns({ id, version }: Transcription): AutomationRun[] {
  const queries = useQueryClient();
  const { data: runs = [] } = useQuery({
    // A change to the file is what starts a run.
    queryKey: [RUNS_KEY, id, version],
    queryFn: async ({ signal }) => (await api('listRuns', { id }, { signal })).runs,
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => pollInterval(state.data),
    gcTime: 0,
  });

  const endings = runs.flatMap(({ steps }) => steps.flatMap(({ ended_at }) => ended_at ?? []));
  const lastEnding = endings.sort().at(-1);
  useEffect(() => {
    if (lastEnding === undefined) return;
    for (const queryKey of [transcriptionKey(id), translationsKey(id)]) {
      void queries.invalidateQueries({ queryKey });
    }
  }, [queries, id, lastEnding]);
  return runs;
}
