import { useMemo, useState } from 'react';
import { useKnownTranscriptions } from '#web/product/transcriptions/tracker-provider.tsx';

export interface Selection {
  ids: ReadonlySet<string>;
  set: (ids: readonly string[], isSelected: boolean) => void;
  clear: () => void;
}

/**
 * The files that are ticked. They stay so from page to page, but not once `scope` changes: nobody
 * should act on files that the list no longer shows.
 */
export function useSelection(scope: string): Selection {
  const known = useKnownTranscriptions();
  const [ticked, setTicked] = useState({ scope, ids: [] as string[] });
  if (ticked.scope !== scope) setTicked({ scope, ids: [] });

  return useMemo(() => {
    const change = (next: (ids: string[]) => string[]): void =>
      setTicked((now) => (now.scope === scope ? { scope, ids: next(now.ids) } : now));
    return {
      ids: new Set(ticked.ids.filter((id) => known.get(id) !== null)),
      set: (ids, isSelected) => {
        const changed = new Set(ids);
        change((all) => [...all.filter((id) => !changed.has(id)), ...(isSelected ? changed : [])]);
      },
      clear: () => change(() => []),
    };
  }, [ticked, known, scope]);
}
