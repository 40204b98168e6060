import { ChevronDown, FileUp, Languages, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { DocumentChoice } from '#core/api/endpoints/transcripts.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Menu, MenuChoice, MenuItem, MenuSeparator } from '#web/shared/ui/menu.tsx';
import type { Screen } from '../address.ts';
import { useVersions } from '../queries.ts';
import type { DocumentSession } from '../session/session.ts';
import { DeleteVersionDialog } from './delete-version-dialog.tsx';
import { NewVersionDialog } from './new-version-dialog.tsx';
import { useOpenVersion } from './use-open-version.ts';

interface VersionMenuProps {
  choice: DocumentChoice;
  session: DocumentSession;
  screen: Screen;
  onImport?: () => void;
  /** For somebody who can't add or delete one. */
  onlyReads?: boolean;
}

/** The viewer shows it only where there is a version, or a machine to make one. */
export function VersionMenu({
  choice,
  session,
  screen,
  onImport,
  onlyReads,
}: VersionMenuProps): ReactNode {
  const { id, translation } = choice;
  const [dialog, setDialog] = useState<'new' | 'delete'>();
  const { data } = useVersions(id);
  const open = useOpenVersion(id, screen);
  if (!data || (screen === 'viewer' && data.available.length + data.versions.length === 0))
    return null;
  if (onlyReads && data.versions.length === 0) return null;

  const close = (): void => setDialog(undefined);
  async function show(versionId?: string): Promise<void> {
    close();
    // A version is compared with the original as the server has it. A failure shows in the session.
    await session.save().catch(() => undefined);
    await open(versionId);
  }

  const current = data.versions.find((version) => version.id === translation);
  const options = [{ id: '', name: 'Original' }, ...data.versions].map((version) => ({
    value: version.id,
    label: <bdi>{version.name}</bdi>,
  }));
  const firstLabel = screen === 'viewer' ? 'Translate' : 'Versions';
  const trigger = (
    <Button icon={<Languages className="text-muted" />}>
      <bdi className="max-w-32 truncate max-sm:sr-only">
        {current?.name ?? (data.versions.length > 0 ? 'Original' : firstLabel)}
      </bdi>
      <ChevronDown className="text-muted max-sm:hidden" />
    </Button>
  );
  return (
    <>
      <Menu trigger={trigger}>
        <MenuChoice
          options={options}
          value={translation ?? ''}
          onChange={(chosen) => void show(chosen || undefined)}
        />
        {!onlyReads && <MenuSeparator />}
        {!onlyReads && (
          <MenuItem onSelect={() => setDialog('new')}>
            <Plus className="text-muted" />
            New version or translation…
          </MenuItem>
        )}
        {onImport && (
          <MenuItem onSelect={onImport}>
            <FileUp className="text-muted" />
            From a subtitle file…
          </MenuItem>
        )}
        {current && !onlyReads && (
          <MenuItem destructive onSelect={() => setDialog('delete')}>
            <Trash2 />
            Delete this version…
          </MenuItem>
        )}
      </Menu>
      {dialog === 'new' && (
        <NewVersionDialog id={id} session={session} offer={data} onDone={show} onClose={close} />
      )}
      {dialog === 'delete' && current && (
        <DeleteVersionDialog
          id={id}
          version={current}
          onDone={() => {
            close();
            return open();
          }}
          onClose={close}
        />
      )}
    </>
  );
}
