import { clsx } from 'clsx';
import { type ReactNode, useRef } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import type { Transcription } from '#core/records/transcription.ts';
import { ErrorState } from '#web/shared/ui/empty-state.tsx';
import { Pagination } from '#web/shared/ui/pagination.tsx';
import { useLibrary } from '../library-context.ts';
import { linkTo } from '../view.ts';
import { FileRow } from './file-row.tsx';
import { ListHeader } from './list-header.tsx';
import { ListSkeleton, NoFilesHere, NoNameMatches } from './list-states.tsx';
import { useThumbnails } from './thumbnail.tsx';
import { useFilePage } from './use-file-page.ts';
import { useListShortcuts } from './use-list-shortcuts.ts';

function Rows({ files, isOutdated }: { files: Transcription[]; isOutdated: boolean }): ReactNode {
  const { selection } = useLibrary();
  const thumbnails = useThumbnails(files);
  const lastTicked = useRef<string>(undefined);

  function tick(id: string, isRange: boolean): void {
    const ids = files.map((file) => file.id);
    const to = ids.indexOf(id);
    const last = ids.indexOf(lastTicked.current ?? id);
    const from = isRange && last >= 0 ? last : to;
    selection.set(ids.slice(Math.min(from, to), Math.max(from, to) + 1), !selection.ids.has(id));
    lastTicked.current = id;
  }

  return (
    <ul
      aria-label="Transcriptions"
      aria-busy={isOutdated}
      inert={isOutdated}
      className={clsx(
        'divide-y overflow-hidden transition-opacity last:rounded-b-xl',
        isOutdated && 'opacity-60 delay-200',
      )}
    >
      {files.map((file) => (
        <FileRow
          key={file.id}
          file={file}
          thumbnailUrl={thumbnails.get(file.id)}
          onTick={(isRange) => tick(file.id, isRange)}
        />
      ))}
    </ul>
  );
}

export function FileList({ whenEmpty }: { whenEmpty: ReactNode }): ReactNode {
  const { view } = useLibrary();
  const navigate = useNavigate();
  const { data, error, refetch, isPlaceholderData: isOutdated } = useFilePage();
  const lastPage = data ? Math.max(1, Math.ceil(data.total / data.pageSize)) : 1;
  // The rows of the view before are still shown, but can't be acted on.
  const actionable = data && !isOutdated ? data.transcriptions : [];
  const shortcuts = useListShortcuts(actionable, lastPage);

  if (!data && error) {
    const title = 'Your transcriptions could not be loaded';
    return (
      <div className="card">
        <ErrorState title={title} error={error} onRetry={refetch} />
      </div>
    );
  }
  if (!data || (isOutdated && data.total === 0)) return <ListSkeleton rows={view.search ? 0 : 4} />;

  const { transcriptions: files, total, pageSize } = data;
  if (view.page > lastPage && !isOutdated) {
    return <Navigate replace to={linkTo(view, { page: lastPage })} />;
  }
  if (total === 0) {
    if (view.search) return <NoNameMatches />;
    if (view.folderId === undefined && view.tags.length === 0 && !view.state) return whenEmpty;
    return (
      <div className="card">
        <NoFilesHere view={view} />
      </div>
    );
  }
  if (files.length === 0) return <ListSkeleton rows={4} />;

  return (
    <div className="card">
      <ListHeader pageIds={actionable.map(({ id }) => id)} total={total} shortcuts={shortcuts} />
      <Rows files={files} isOutdated={isOutdated} />
      <Pagination
        page={Math.min(view.page, lastPage)}
        lastPage={lastPage}
        pageSize={pageSize}
        total={total}
        onChange={(page) => void navigate(linkTo(view, { page }))}
      />
    </div>
  );
}
