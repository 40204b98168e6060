import { type QueryClient, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { toast } from 'sonner';
import type { Transcription } from '#core/records/transcription.ts';
import { readAgain } from '#web/shared/api/read-again.ts';
import { requiredContext } from '#web/shared/lib/required-context.ts';
import { plansAction } from '#web/shared/ui/plans-link.tsx';
import { failureOf, fileNameOf } from './describe.ts';
import { raiseStatusFinal } from './status-final.ts';
import { type KnownTranscriptions, TranscriptionTracker } from './tracker.ts';

/** Every query for a list of transcriptions starts its key with this. */
export const LISTS_KEY = 'transcription-lists';

const [TrackerContext, useTracker] = requiredContext<TranscriptionTracker>(
  'useTracker must be used within a TrackerProvider',
);
export { useTracker };

export function useKnownTranscriptions(): KnownTranscriptions {
  const { known } = useTracker();
  return useSyncExternalStore(known.subscribe, known.get);
}

function onFinal(transcription: Transcription): void {
  const failure = failureOf(transcription);
  if (failure) {
    const description = `${fileNameOf(transcription)}: ${failure}`;
    toast.error('Transcription failed', {
      id: transcription.id,
      description,
      action: plansAction(failure),
    });
  }
  raiseStatusFinal(transcription);
}

/** A bulk change is pushed file by file, and the lists needn't be read again for each. */
const GATHER_CHANGES_MS = 150;

function listRefresher(queries: QueryClient): () => void {
  let timer: number | undefined;
  return () => {
    timer ??= window.setTimeout(() => {
      timer = undefined;
      // A list on its first load would otherwise keep that answer, which may predate the change.
      const queryKey = [LISTS_KEY];
      void queries.cancelQueries({ queryKey }).then(() => readAgain(queries, queryKey));
    }, GATHER_CHANGES_MS);
  };
}

export function TrackerProvider({ children }: { children: ReactNode }): ReactNode {
  const queries = useQueryClient();
  const [tracker] = useState(
    () => new TranscriptionTracker({ onFinal, onListsOutdated: listRefresher(queries) }),
  );
  return <TrackerContext value={tracker}>{children}</TrackerContext>;
}
