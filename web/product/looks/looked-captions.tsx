import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { LibassCaptionsProps } from './libass-captions.tsx';

interface LookedCaptionsProps extends Omit<LibassCaptionsProps, 'onOutcome'> {
  /** Shown until the captions are drawn. */
  meanwhile?: ReactNode;
}

/** Captions exactly as they will be rendered, over the whole of the parent. libass loads on demand. */
export function LookedCaptions({ meanwhile, ...captions }: LookedCaptionsProps): ReactNode {
  const [outcome, setOutcome] = useState<'drawn' | 'failed'>();
  const [tries, setTries] = useState(0);
  const library = useQuery({
    queryKey: ['libass'],
    queryFn: () => import('./libass-captions.tsx'),
    staleTime: Infinity,
    structuralSharing: false,
    retry: false,
  });
  const Captions = library.data?.default;

  function tryAgain(): void {
    setOutcome(undefined);
    setTries(tries + 1);
    if (library.isError) void library.refetch();
  }
  return (
    <div data-look={outcome} className="pointer-events-none absolute inset-0">
      {Captions && <Captions key={tries} {...captions} onOutcome={setOutcome} />}
      {outcome !== 'drawn' && meanwhile}
      {(outcome === 'failed' || library.isError) && (
        <p
          role="alert"
          className="pointer-events-auto absolute start-2 top-2 me-12 rounded-lg bg-stage px-2.5 py-1.5 text-xs text-white"
        >
          The look could not be loaded.{' '}
          <button type="button" className="font-medium underline" onClick={tryAgain}>
            Try again
          </button>
        </p>
      )}
    </div>
  );
}
