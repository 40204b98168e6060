import { useMutation } from '@tanstack/react-query';
import { FileArchive, FolderInput, Tag, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { canEdit } from '#core/records/roles.ts';
import { api } from '#web/shared/api/client.ts';
import { countOf, formatNumber } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Checkbox } from '#web/shared/ui/checkbox.tsx';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { type ShortcutGroups, ShortcutSheet } from '#web/shared/ui/shortcut-sheet.tsx';
import { useLibrary } from '../library-context.ts';
import { ViewMenu } from './view-menu.tsx';

const BULK_ACTIONS = [
  { is: 'move', label: 'Move', Icon: FolderInput },
  { is: 'add-tags', label: 'Tag', Icon: Tag },
  { is: 'export', label: 'Export', Icon: FileArchive },
  { is: 'delete', label: 'Delete', Icon: Trash2 },
] as const;

/** It selects the files that match now, so one that arrives later is never acted on unseen. */
function SelectAll({ total }: { total: number }): ReactNode {
  const { filter, selection } = useLibrary();
  const { mutate, isPending } = useMutation({
    mutationFn: async () => selection.set((await api('listMatchingIds', filter)).ids, true),
    meta: { failure: 'Failed to select the files' },
  });
  return (
    <button type="button" className="ms-3 h-8 link" disabled={isPending} onClick={() => mutate()}>
      Select all {formatNumber(total)}
    </button>
  );
}

function BulkActions(): ReactNode {
  const { workspace, selection, begin } = useLibrary();
  const actions = BULK_ACTIONS.filter(({ is }) => is === 'export' || canEdit(workspace.role));
  return (
    <div
      role="group"
      aria-label="Selected files"
      className="flex items-center max-sm:basis-full max-sm:justify-between max-sm:pb-1 max-sm:ps-1.5"
    >
      {actions.map(({ is, label, Icon }) => (
        <Button
          key={is}
          variant="ghost"
          size="small"
          icon={<Icon />}
          className="max-sm:px-1.5"
          onClick={() => begin({ is, ids: [...selection.ids] })}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}

interface ListHeaderProps {
  pageIds: string[];
  total: number;
  shortcuts: ShortcutGroups;
}

/** The total or, while files are selected, what can be done with them. */
export function ListHeader({ pageIds, total, shortcuts }: ListHeaderProps): ReactNode {
  const { view, selection } = useLibrary();
  const { size } = selection.ids;
  const hasWholePage = pageIds.length > 0 && pageIds.every((id) => selection.ids.has(id));

  return (
    <div className="sticky top-0 z-10 flex flex-wrap items-center rounded-t-xl border-b bg-surface pe-2">
      <label className="grid size-11 cursor-pointer place-items-center">
        <Checkbox
          aria-label="Select this page"
          disabled={pageIds.length === 0}
          checked={hasWholePage}
          mixed={size > 0 && !hasWholePage}
          onChange={() => selection.set(pageIds, !hasWholePage)}
        />
      </label>
      <div className="flex flex-1 items-center">
        <p role="status" className="font-semibold tabular-nums">
          {size > 0 ? `${formatNumber(size)} selected` : countOf(total, 'file')}
          {size === 0 && view.search && (
            <span className="font-normal text-muted"> by name or tag</span>
          )}
        </p>
        {size > 0 && size < total && <SelectAll total={total} />}
      </div>
      {size === 0 && <ViewMenu />}
      {size === 0 && <ShortcutSheet groups={shortcuts} />}
      {size > 0 && (
        <>
          <IconButton
            label="Clear the selection"
            icon={<X />}
            className="sm:order-last"
            onClick={selection.clear}
          />
          <BulkActions />
        </>
      )}
    </div>
  );
}
