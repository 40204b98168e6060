import { useNavigate } from 'react-router-dom';
import { canEdit } from '#core/records/roles.ts';
import type { Transcription } from '#core/records/transcription.ts';
import { type Command, useCommands } from '#web/shared/ui/commands.ts';
import type { ShortcutGroups } from '#web/shared/ui/shortcut-sheet.tsx';
import { useLibrary } from '../library-context.ts';
import { SEARCH_SHORTCUT } from '../search/search-box.tsx';
import { linkTo } from '../view.ts';
import { focusedFileId, focusRow } from './row-focus.ts';

/** Listens for the list's keys, and gives them for the sheet that explains them. */
export function useListShortcuts(files: Transcription[], lastPage: number): ShortcutGroups {
  const { workspace, view, selection, begin } = useLibrary();
  const navigate = useNavigate();
  const pageIds = files.map(({ id }) => id);
  const hasSelection = selection.ids.size > 0;

  function turnTo(page: number): void {
    if (page >= 1 && page <= lastPage) void navigate(linkTo(view, { page }));
  }

  function withFocused(act: (file: Transcription) => void): void {
    const file = files.find(({ id }) => id === focusedFileId());
    if (file) act(file);
  }

  /** On the selection or, without one, on the row that has the focus. */
  function beginOnChosen(is: 'move' | 'export' | 'delete'): void {
    if (hasSelection) begin({ is, ids: [...selection.ids] });
    else withFocused(({ id }) => begin({ is, ids: [id] }));
  }

  function tag(): void {
    if (hasSelection) begin({ is: 'add-tags', ids: [...selection.ids] });
    else withFocused((file) => begin({ is: 'edit-tags', file }));
  }

  const toggle = ({ id }: Transcription): void => selection.set([id], !selection.ids.has(id));
  const rename = (file: Transcription): void => begin({ is: 'rename', file });

  const going: Command[] = [
    { label: 'Next file', keys: ['J'], run: () => focusRow(1) },
    { label: 'Previous file', keys: ['K'], run: () => focusRow(-1) },
    { label: 'Next page', keys: [']'], run: () => turnTo(view.page + 1) },
    { label: 'Previous page', keys: ['['], run: () => turnTo(view.page - 1) },
  ];
  const acting: Command[] = [
    { label: 'Select', keys: ['X'], run: () => withFocused(toggle) },
    { label: 'Select the page', keys: ['A'], run: () => selection.set(pageIds, true) },
    { label: 'Clear the selection', keys: ['Escape'], run: selection.clear },
    { label: 'Export', keys: ['E'], run: () => beginOnChosen('export') },
  ];
  const changing: Command[] = [
    { label: 'Rename', keys: ['R'], run: () => withFocused(rename) },
    { label: 'Tag', keys: ['T'], run: tag },
    { label: 'Move', keys: ['M'], run: () => beginOnChosen('move') },
    { label: 'Delete', keys: ['Delete', '#'], run: () => beginOnChosen('delete') },
  ];
  if (canEdit(workspace.role)) acting.push(...changing);
  useCommands([...going, ...acting]);
  return { 'Getting around': [SEARCH_SHORTCUT, ...going], Files: acting };
}
