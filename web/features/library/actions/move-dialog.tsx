import { Folder as FolderIcon, FolderPlus, Inbox, type LucideIcon } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { canEdit } from '#core/records/roles.ts';
import { fold } from '#core/search/fold.ts';
import { useFolders } from '#web/product/folders/use-folders.ts';
import { useWorkspaces } from '#web/product/workspaces/use-workspaces.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { Callout } from '#web/shared/ui/callout.tsx';
import { Dialog, DialogForm } from '#web/shared/ui/dialog.tsx';
import { SelectField, TextField } from '#web/shared/ui/fields.tsx';
import { Skeleton } from '#web/shared/ui/skeleton.tsx';
import { useSaveFolder } from '../folder-mutations.ts';
import { useLibrary } from '../library-context.ts';
import { type FilesDialogProps, Subject } from './subject.tsx';
import { useMove } from './use-move.ts';

interface Destination {
  id: string | null;
  name: string;
}

const NO_FOLDER: Destination = { id: null, name: 'Unorganised' };

/** The places whose names hold the text, with any that is called exactly that first. */
function matching(places: Destination[], text: string): Destination[] {
  const isExact = ({ name }: Destination): number => Number(fold(name) === fold(text));
  return places
    .filter(({ name }) => fold(name).includes(fold(text)))
    .sort((a, b) => isExact(b) - isExact(a));
}

interface OptionProps {
  icon: LucideIcon;
  onPick: () => void;
  children: string;
}

function Option({ icon: Icon, onPick, children }: OptionProps): ReactNode {
  return (
    <li>
      <button
        type="button"
        className="flex h-10 w-full items-center gap-2.5 rounded-md px-2.5 hover:bg-sunken focus-visible:-outline-offset-2 sm:h-9"
        onClick={onPick}
      >
        <Icon className="text-muted" />
        <bdi className="truncate">{children}</bdi>
      </button>
    </li>
  );
}

/** One click on a folder moves the files. So does Enter, unless what is typed could mean two things. */
export function MoveDialog({ ids, onClose }: FilesDialogProps): ReactNode {
  const { workspace: here } = useLibrary();
  // A file stays with its owner.
  const workspaces = (useWorkspaces().data ?? []).filter(
    ({ user_id, role }) => user_id === here.user_id && canEdit(role),
  );
  const [workspaceId, setWorkspaceId] = useState(here.id);
  const folders = useFolders(workspaceId);
  const creation = useSaveFolder(workspaceId);
  const move = useMove();
  const [typed, setTyped] = useState('');
  const list = useRef<HTMLUListElement>(null);

  const text = typed.trim();
  const places = matching([NO_FOLDER, ...(folders.data ?? [])], text);
  const canCreate = text !== '' && places[0]?.name.toLowerCase() !== text.toLowerCase();
  const error = creation.error ?? folders.error;

  function moveTo({ id, name }: Destination): void {
    const elsewhere = workspaces.find((each) => each.id === workspaceId && each.id !== here.id);
    move(ids, { workspaceId, folderId: id }, elsewhere ? `${elsewhere.name} / ${name}` : name);
    onClose();
  }

  function createAndMove(): void {
    if (!creation.isPending) creation.mutate(text, { onSuccess: moveTo });
  }

  function pickFirst(): void {
    if (text === '' || !folders.data) return;
    if (!places[0]) createAndMove();
    else if (fold(places[0].name) === fold(text)) moveTo(places[0]);
    else list.current?.querySelector('button')?.focus();
  }

  return (
    <Dialog narrow title="Move" description={<Subject ids={ids} />} onClose={onClose}>
      <DialogForm onSubmit={pickFirst}>
        <TextField
          label="Find or create a folder"
          dir="auto"
          autoComplete="off"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {error && <Callout tone="danger">{messageOf(error)}</Callout>}
        {folders.isPending ? (
          <Skeleton className="-mt-2 h-56" />
        ) : (
          <ul
            ref={list}
            aria-label="Destinations"
            className="-mt-2 h-56 overflow-y-auto rounded-lg border p-1"
          >
            {places.map((place) => (
              <Option
                key={place.id}
                icon={place.id ? FolderIcon : Inbox}
                onPick={() => moveTo(place)}
              >
                {place.name}
              </Option>
            ))}
            {canCreate && (
              <Option icon={FolderPlus} onPick={createAndMove}>
                {`New folder “${text}”`}
              </Option>
            )}
          </ul>
        )}
        {workspaces.length > 1 && (
          <SelectField
            label="In workspace"
            value={workspaceId}
            onChange={({ target }) => setWorkspaceId(target.value)}
          >
            {workspaces.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
        )}
      </DialogForm>
    </Dialog>
  );
}
