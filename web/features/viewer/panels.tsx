import type { ReactNode } from 'react';
import { NOT_LOADED } from '#web/product/document/with-transcription.tsx';
import { ErrorState } from '#web/shared/ui/empty-state.tsx';
import { Skeleton } from '#web/shared/ui/skeleton.tsx';

export function Panel({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="page-width pb-8">
      <div className="card">{children}</div>
    </div>
  );
}

export function LoadingPanel(props: { error: Error | null; onRetry: () => unknown }): ReactNode {
  return (
    <Panel>
      {props.error ? (
        <ErrorState title={NOT_LOADED} {...props} />
      ) : (
        <div role="status" aria-label="Loading the transcript" className="flex flex-col gap-4 p-8">
          {['w-24', 'w-full', 'w-11/12', 'w-2/3'].map((width) => (
            <Skeleton key={width} className={`h-4 ${width}`} />
          ))}
        </div>
      )}
    </Panel>
  );
}
