import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { UNORGANISED } from '#core/records/folder.ts';
import { useFolders } from '#web/product/folders/use-folders.ts';
import { PageTitle } from '#web/shared/ui/page-title.tsx';
import { useLibrary } from './library-context.ts';
import { linkTo, openFolderId } from './view.ts';

/** Names the open folder. If the workspace has no such folder, it goes to all files instead. */
export function ViewHeading(): ReactNode {
  const { workspace, view } = useLibrary();
  const { data: folders, isFetching } = useFolders(workspace.id);
  const folder = folders?.find(({ id }) => id === view.folderId);
  const isMissing = openFolderId(view) !== null && folders && !folder && !isFetching;

  let name = folder?.name ?? 'Folder';
  if (view.folderId === undefined) name = 'All files';
  if (view.folderId === UNORGANISED) name = 'Unorganised';
  return (
    <>
      <PageTitle>{folder?.name ?? 'Dashboard'}</PageTitle>
      {/* The list may be correcting its page at the same moment. The key makes this try again. */}
      {isMissing && <Navigate key={view.page} replace to={linkTo(view, { folderId: undefined })} />}
      <h1
        title={name}
        className="min-w-0 flex-1 truncate text-xl font-semibold tracking-tight max-sm:basis-full"
      >
        <bdi>{name}</bdi>
      </h1>
    </>
  );
}
