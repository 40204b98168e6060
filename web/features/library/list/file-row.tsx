import { clsx } from 'clsx';
import { Folder as FolderIcon } from 'lucide-react';
import type { DragEvent, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatBytes } from '#core/files/sizes.ts';
import { canEdit } from '#core/records/roles.ts';
import { isActive, type Transcription } from '#core/records/transcription.ts';
import { useFolders } from '#web/product/folders/use-folders.ts';
import { failureOf, isFreed, languageOf, lengthOf } from '#web/product/transcriptions/describe.ts';
import { countOf, factLine, formatMoment } from '#web/shared/lib/format.ts';
import { Checkbox } from '#web/shared/ui/checkbox.tsx';
import { PlansLink } from '#web/shared/ui/plans-link.tsx';
import { useWithDeletion } from '../actions/use-deletion.ts';
import { startDragging } from '../dragging.ts';
import { useLibrary } from '../library-context.ts';
import { TagFilter } from '../tag-chip.tsx';
import { RowActions } from './row-actions.tsx';
import { RowStatus } from './row-status.tsx';
import { Thumbnail } from './thumbnail.tsx';

function originalOf(file: Transcription): string {
  if (isFreed(file)) return 'Original removed';
  const size = file.file_size_bytes > 0 ? formatBytes(file.file_size_bytes) : '';
  return `${size} ${file.file_extension.toUpperCase()}`.trim();
}

function Facts({ file }: { file: Transcription }): ReactNode {
  const { workspace, view } = useLibrary();
  const folder = useFolders(workspace.id).data?.find(({ id }) => id === file.folder_id);
  const details = factLine(languageOf(file), originalOf(file));
  const uploader = workspace.is_shared && file.uploaded_by && `Added by ${file.uploaded_by.name}`;
  return (
    <p className="flex max-w-full flex-wrap gap-x-3 text-xs leading-5 text-muted">
      <span>
        {factLine(formatMoment(file.created_at), lengthOf(file), uploader)}
        {details && <span className="max-sm:hidden"> · {details}</span>}
      </span>
      {folder && folder.id !== view.folderId && (
        <span className="flex max-w-48 items-center gap-1">
          <FolderIcon className="size-3" />
          <span className="sr-only"> in the folder </span>
          <bdi className="truncate">{folder.name}</bdi>
        </span>
      )}
    </p>
  );
}

interface FileRowProps {
  file: Transcription;
  thumbnailUrl: string | undefined;
  /** With Shift, it asks for everything since the row that was ticked last. */
  onTick: (isRange: boolean) => void;
}

export function FileRow({ file, thumbnailUrl, onTick }: FileRowProps): ReactNode {
  const { workspace, selection, linkTarget } = useLibrary();
  const { id, original_filename: name, tags } = file;
  const isSelected = selection.ids.has(id);
  const shown = useWithDeletion(file);
  const failure = failureOf(shown);

  /** A selected row takes the rest of the selection along. */
  function onDragStart(event: DragEvent): void {
    const ids = isSelected ? [...selection.ids] : [id];
    startDragging(event, ids, ids.length === 1 ? name : countOf(ids.length, 'file'));
  }

  return (
    <li
      draggable={canEdit(workspace.role)}
      data-file-id={id}
      className={clsx(
        'relative grid grid-cols-[2.75rem_minmax(0,1fr)_4.5rem] items-center py-1.5 pe-2 transition-colors md:grid-cols-[2.75rem_minmax(0,1fr)_auto_4.5rem]',
        isSelected ? 'bg-accent-soft' : 'hover:bg-canvas',
      )}
      onDragStart={onDragStart}
    >
      <label className="relative z-1 -my-1.5 grid cursor-pointer place-items-center self-stretch max-md:row-span-2">
        <Checkbox
          aria-label={`Select ${name}`}
          checked={isSelected}
          onChange={({ nativeEvent }) =>
            onTick(nativeEvent instanceof MouseEvent && nativeEvent.shiftKey)
          }
        />
      </label>
      <div className="flex items-center gap-3">
        <Thumbnail url={thumbnailUrl} />
        <div className="flex min-w-0 flex-1 flex-col items-start">
          <div className="flex min-h-6 max-w-full flex-wrap items-center gap-x-1.5 gap-y-1">
            <Link
              to={`/transcript/${id}`}
              target={linkTarget}
              title={name}
              draggable={false}
              data-row-link
              className="me-1 max-w-full scroll-my-16 truncate font-medium outline-none after:absolute after:inset-0 after:rounded-lg focus-visible:after:ring-2 focus-visible:after:ring-brand focus-visible:after:ring-inset"
            >
              <bdi>{name}</bdi>
            </Link>
            {tags.map((tag) => (
              <TagFilter key={tag} tag={tag} />
            ))}
          </div>
          {file.glance?.opening && (
            <p
              dir="auto"
              className="line-clamp-2 leading-5 wrap-anywhere text-muted sm:line-clamp-1"
            >
              {file.glance.speakers.length > 0 && (
                <bdi className="me-2 text-ink">{file.glance.speakers.join(', ')}</bdi>
              )}
              {file.glance.opening}
            </p>
          )}
          <Facts file={file} />
          {failure && (
            <p className="text-xs leading-5 wrap-anywhere text-danger-ink">
              {shown.status === 'completed' && 'The last attempt failed. '}
              {failure}
              <PlansLink after={failure} />
            </p>
          )}
        </div>
      </div>
      <div
        className={clsx(
          'flex max-md:col-start-2 max-md:row-start-2 md:mx-4 md:justify-end',
          isActive(shown.status) && 'md:w-56',
        )}
      >
        <RowStatus file={shown} />
      </div>
      <div className="relative flex justify-end max-md:row-span-2">
        {shown.status !== 'deleting' && <RowActions file={file} />}
      </div>
    </li>
  );
}
