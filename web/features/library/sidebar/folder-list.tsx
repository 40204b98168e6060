import { Ellipsis, Files, Folder as FolderIcon, Inbox, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Folder, UNORGANISED } from '#core/records/folder.ts';
import { canEdit } from '#core/records/roles.ts';
import { useFolders } from '#web/product/folders/use-folders.ts';
import { useOverview } from '#web/product/workspaces/use-overview.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { Menu, MenuItem } from '#web/shared/ui/menu.tsx';
import { Skeleton } from '#web/shared/ui/skeleton.tsx';
import { useLibrary } from '../library-context.ts';
import { DeleteFolderDialog, FolderNameDialog } from './folder-dialogs.tsx';
import { PlaceLink } from './place-link.tsx';

type OpenDialog = { is: 'name'; folder?: Folder } | { is: 'delete'; folder: Folder };

interface FolderMenuProps {
  folder: Folder;
  onOpen: (dialog: OpenDialog) => void;
}

function FolderMenu({ folder, onOpen }: FolderMenuProps): ReactNode {
  const trigger = (
    <Button variant="ghost" size="smallIcon" aria-label={`Options for ${folder.name}`}>
      <Ellipsis />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      <MenuItem onSelect={() => onOpen({ is: 'name', folder })}>
        <Pencil className="text-muted" />
        Rename
      </MenuItem>
      <MenuItem destructive onSelect={() => onOpen({ is: 'delete', folder })}>
        <Trash2 />
        Delete
      </MenuItem>
    </Menu>
  );
}

export function FolderList(): ReactNode {
  const { workspace } = useLibrary();
  const { data: folders, isPending, refetch } = useFolders(workspace.id);
  const { data: overview } = useOverview(workspace.id);
  const counts = new Map(overview?.folders.map(({ id, count }) => [id, count]));
  const [dialog, setDialog] = useState<OpenDialog>();
  const isEditor = canEdit(workspace.role);
  const close = (): void => setDialog(undefined);

  return (
    <div>
      <ul className="flex flex-col gap-px">
        <PlaceLink folderId={undefined} name="All files" icon={Files} count={overview?.total} />
        <PlaceLink
          folderId={UNORGANISED}
          name="Unorganised"
          icon={Inbox}
          count={overview?.unorganised}
        />
      </ul>
      <div className="mt-3 flex items-center justify-between ps-2.5 pe-0.5">
        <h2 className="text-xs font-medium text-muted">Folders</h2>
        {isEditor && (
          <IconButton
            label="New folder"
            size="smallIcon"
            icon={<Plus />}
            onClick={() => setDialog({ is: 'name' })}
          />
        )}
      </div>
      {isPending && <Skeleton className="h-16" />}
      {!isPending && !folders && (
        <button type="button" className="mx-2.5 link text-xs" onClick={() => void refetch()}>
          Load the folders again
        </button>
      )}
      {folders?.length === 0 && <p className="px-2.5 py-1 text-xs text-muted">None yet.</p>}
      <ul className="flex max-h-[40dvh] flex-col gap-px overflow-y-auto">
        {folders?.map((folder) => (
          <PlaceLink
            key={folder.id}
            folderId={folder.id}
            name={folder.name}
            icon={FolderIcon}
            count={overview && (counts.get(folder.id) ?? 0)}
            menu={isEditor && <FolderMenu folder={folder} onOpen={setDialog} />}
          />
        ))}
      </ul>
      {dialog?.is === 'name' && <FolderNameDialog folder={dialog.folder} onClose={close} />}
      {dialog?.is === 'delete' && <DeleteFolderDialog folder={dialog.folder} onClose={close} />}
    </div>
  );
}
