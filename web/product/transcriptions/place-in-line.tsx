import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '#web/shared/api/client.ts';
import { countOf, factLine } from '#web/shared/lib/format.ts';

/** Other users' files move the line, and nothing is pushed about those. */
const ASK_EVERY_MS = 15_000;

function describeWait(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  const wait =
    minutes < 90 ? countOf(minutes, 'minute') : countOf(Math.round(minutes / 60), 'hour');
  return `about ${wait}`;
}

export function PlaceInLine({ id }: { id: string }): ReactNode {
  const { data } = useQuery({
    queryKey: ['place-in-line', id],
    queryFn: ({ signal }) => api('getPlaceInLine', { id }, { signal }),
    refetchInterval: ASK_EVERY_MS,
    gcTime: 0,
  });
  if (!data?.place) return null;

  const { place, wait_seconds } = data;
  return (
    <span className="truncate text-muted tabular-nums">
      {factLine(
        place === 1 ? 'Next' : `${place - 1} ahead`,
        wait_seconds !== null && describeWait(wait_seconds),
      )}
    </span>
  );
}
