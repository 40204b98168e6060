import { useInfiniteQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { api } from '#web/shared/api/client.ts';
import { formatClock } from '#web/shared/lib/format.ts';

const ASK_EVERY_MS = 4000;

/** What has been recognised so far. A page that is there never changes, so only the next is asked for. */
export function EarlyPassages({ id }: { id: string }): ReactNode {
  const { data: passages = [], fetchNextPage } = useInfiniteQuery({
    queryKey: ['early-passages', id],
    queryFn: async ({ pageParam: page, signal }) =>
      (await api('getEarlyPassages', { id, page }, { signal })).passages,
    initialPageParam: 1,
    getNextPageParam: (last, _all, page) => (last ? page + 1 : page),
    select: ({ pages }) => pages.flatMap((page) => page ?? []),
    staleTime: Infinity,
    gcTime: 0,
  });
  useEffect(() => {
    const timer = setInterval(() => void fetchNextPage({ cancelRefetch: false }), ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [fetchNextPage]);
  if (passages.length === 0) return null;

  return (
    <section aria-label="The transcript so far" className="border-t px-5 py-6 sm:px-8">
      <div className="mx-auto flex max-w-3xl flex-col gap-5">
        <p className="text-muted">
          Here is what is done so far. Speakers and editing come once it is complete.
        </p>
        {passages.map(({ startMs, text }, index) => (
          <p key={index} dir="auto" className="text-base leading-7.5 wrap-anywhere">
            {startMs !== null && (
              <span className="block text-xs text-muted tabular-nums">{formatClock(startMs)}</span>
            )}
            {text}
          </p>
        ))}
      </div>
    </section>
  );
}
