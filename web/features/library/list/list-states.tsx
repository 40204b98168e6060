import { FolderOpen, Inbox, ListFilter, Tag } from 'lucide-react';
import type { ReactNode } from 'react';
import { UNORGANISED } from '#core/records/folder.ts';
import { ButtonLink } from '#web/shared/ui/button.tsx';
import { EmptyState } from '#web/shared/ui/empty-state.tsx';
import { Skeleton } from '#web/shared/ui/skeleton.tsx';
import { ALL_FILES, linkTo, type View } from '../view.ts';

export function ListSkeleton({ rows }: { rows: number }): ReactNode {
  return (
    <div role="status" aria-label="Loading transcriptions" className="divide-y card">
      <div className="px-4 py-3.5">
        <Skeleton className="h-4 w-24" />
      </div>
      {['w-48', 'w-36', 'w-56', 'w-40'].slice(0, rows).map((width) => (
        <div key={width} className="flex flex-col gap-2 py-3.5 ps-11">
          <Skeleton className={`h-3.5 ${width}`} />
          <Skeleton className="h-2.5 w-28" />
        </div>
      ))}
    </div>
  );
}

/** It stays small, since what was said may have matches right below it. */
export function NoNameMatches(): ReactNode {
  return (
    <p role="status" className="card px-4 py-3 text-muted">
      No file has a name or tag that matches.
    </p>
  );
}

/** Why a view with a folder, tags or a status, and no search, has no files. */
export function NoFilesHere({ view }: { view: View }): ReactNode {
  const allFiles = <ButtonLink to={linkTo(ALL_FILES, {})}>Show all files</ButtonLink>;
  if (view.state) {
    const any = <ButtonLink to={linkTo(view, { state: undefined })}>Show any status</ButtonLink>;
    return (
      <EmptyState icon={ListFilter} title="No files with this status" actions={any}>
        Files appear here as they come to have it.
      </EmptyState>
    );
  }
  if (view.tags.length > 0) {
    const untagged = <ButtonLink to={linkTo(view, { tags: [] })}>Clear the tag filter</ButtonLink>;
    return (
      <EmptyState icon={Tag} title="No files with these tags" actions={untagged}>
        A file needs any one of them to be listed here.
      </EmptyState>
    );
  }
  return view.folderId === UNORGANISED ? (
    <EmptyState icon={Inbox} title="Nothing is unorganised" actions={allFiles}>
      Files that are in no folder appear here.
    </EmptyState>
  ) : (
    <EmptyState icon={FolderOpen} title="This folder is empty" actions={allFiles}>
      Move files here from another list, or upload some while it is open.
    </EmptyState>
  );
}
