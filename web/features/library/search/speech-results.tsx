import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Passage } from '#core/search/passages.ts';
import { countOf, factLine, formatClock, formatMoment } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { ErrorState } from '#web/shared/ui/empty-state.tsx';
import { Skeleton } from '#web/shared/ui/skeleton.tsx';
import { useLibrary } from '../library-context.ts';
import { type SpeechResult, useSpeechSearch } from './use-speech-search.ts';

function PassageLink({ id, passage }: { id: string; passage: Passage }): ReactNode {
  const { linkTarget } = useLibrary();
  return (
    <Link
      to={`/transcript/${id}?t=${passage.startMs / 1000}`}
      target={linkTarget}
      data-row-link
      className="-mx-2 flex items-baseline gap-3 rounded-md px-2 py-1 hover:bg-canvas focus-visible:-outline-offset-2"
    >
      <span className="min-w-9 text-xs font-medium text-accent tabular-nums">
        {formatClock(passage.startMs)}
      </span>{' '}
      <span dir="auto" className="min-w-0 leading-6 wrap-anywhere text-muted">
        {passage.speaker && <bdi className="font-medium text-ink">{passage.speaker}: </bdi>}
        {passage.parts.map(({ text, isMatch }, index) =>
          isMatch ? (
            <mark key={index} className="rounded-sm bg-warning/25 px-0.5 font-medium text-ink">
              {text}
            </mark>
          ) : (
            text
          ),
        )}
      </span>
    </Link>
  );
}

function Result({ transcription, passages, matches }: SpeechResult): ReactNode {
  const { id, original_filename, created_at } = transcription;
  const shown = matches > passages.length ? `${passages.length} of ` : '';
  return (
    <li className="px-4 py-2.5">
      <div className="flex flex-wrap items-baseline gap-x-3">
        <h3 title={original_filename} className="max-w-full truncate font-medium">
          <bdi>{original_filename}</bdi>
        </h3>
        <p className="text-xs text-muted">
          {factLine(formatMoment(created_at), shown + countOf(matches, 'passage'))}
        </p>
      </div>
      {passages.map((passage, index) => (
        <PassageLink key={index} id={id} passage={passage} />
      ))}
    </li>
  );
}

function Results(): ReactNode {
  const search = useSpeechSearch(useLibrary().filter);
  const { data: results, error, isPlaceholderData: isOutdated } = search;

  if (!results && error) {
    return (
      <ErrorState title="Speech could not be searched" error={error} onRetry={search.refetch} />
    );
  }
  if (!results || (isOutdated && results.length === 0)) {
    return (
      <div role="status" aria-label="Searching speech" className="px-4 py-3.5">
        <Skeleton className="h-4 w-2/3" />
      </div>
    );
  }
  if (results.length === 0) {
    return (
      <p role="status" className="px-4 py-3 text-muted">
        No transcript has all of these words.
      </p>
    );
  }
  return (
    <>
      <ul aria-busy={isOutdated} className={clsx('divide-y', isOutdated && 'opacity-60')}>
        {results.map((result) => (
          <Result key={result.transcription.id} {...result} />
        ))}
      </ul>
      {search.hasNextPage && (
        <div className="border-t p-1.5">
          <Button
            variant="ghost"
            className="w-full"
            busy={search.isFetchingNextPage}
            onClick={() => void search.fetchNextPage()}
          >
            Show more
          </Button>
        </div>
      )}
    </>
  );
}

/** The passages in which the words of the search are said. Each opens its transcript there. */
export function SpeechResults(): ReactNode {
  return (
    <section aria-label="What was said" className="card">
      <h2 className="flex h-11 items-center border-b px-4 font-semibold">What was said</h2>
      <Results />
    </section>
  );
}
