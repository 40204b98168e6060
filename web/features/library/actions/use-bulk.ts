import { useQueryClient } from '@tanstack/react-query';
import { toast } from 'sonner';
import { LISTS_KEY } from '#web/product/transcriptions/tracker-provider.tsx';
import { readAgain } from '#web/shared/api/read-again.ts';
import { countOf, formatNumber } from '#web/shared/lib/format.ts';
import { useLibrary } from '../library-context.ts';
import { type BatchAnswer, type BulkResult, inBatches } from './batches.ts';
import { type BulkWording, reportOn } from './bulk-report.ts';

/** Time to read why some files were left out, or to reach Undo. */
const LINGER_MS = 8000;

interface BulkChange {
  ids: string[];
  wording: BulkWording;
  send: (batch: string[]) => Promise<BatchAnswer>;
  /** Offered once every file has been done. */
  undo?: () => void;
}

/**
 * Gives a function that changes any number of files, with one toast for its progress and outcome.
 * What it couldn't do stays selected, ready for another try.
 */
export function useBulk(): (change: BulkChange) => Promise<BulkResult> {
  const queries = useQueryClient();
  const { selection } = useLibrary();

  return async ({ ids, wording, send, undo }) => {
    const stopping = new AbortController();
    let id: string | number | undefined;

    function onProgress(sent: number): void {
      if (ids.length === 1) return;
      id = toast.loading(`${wording.doing} ${countOf(ids.length, 'file')}`, {
        id,
        description: `${formatNumber(sent)} done`,
        action: {
          label: 'Stop',
          onClick: (event) => {
            // The toast stays, to say how far it got.
            event.preventDefault();
            stopping.abort();
          },
        },
      });
    }

    const result = await inBatches(ids, send, { signal: stopping.signal, onProgress });
    selection.set(result.handledIds, false);
    void readAgain(queries, [LISTS_KEY]);

    const { tone, title, description } = reportOn(result, wording);
    const action = tone === 'success' && undo ? { label: 'Undo', onClick: undo } : undefined;
    const duration = tone === 'success' && !action ? undefined : LINGER_MS;
    toast[tone](title, { id, description, action, duration });
    return result;
  };
}
