import {
  Download,
  Ellipsis,
  FileDown,
  FolderInput,
  HardDrive,
  Pencil,
  RotateCw,
  Tag,
  Trash2,
  X,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { canEdit } from '#core/records/roles.ts';
import { isActive, type Transcription } from '#core/records/transcription.ts';
import { hasWords } from '#web/product/transcriptions/describe.ts';
import { FormatItems } from '#web/product/transcriptions/format-items.tsx';
import { useCancel, useTranscribeAgain } from '#web/product/transcriptions/mutations.ts';
import { useDownload } from '#web/product/transcriptions/use-download.ts';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { Menu, MenuItem, MenuSeparator } from '#web/shared/ui/menu.tsx';
import { useDownloadOriginal } from '../actions/file-mutations.ts';
import { useLibrary } from '../library-context.ts';

interface ActionProps {
  file: Transcription;
}

function CancelButton({ file }: ActionProps): ReactNode {
  const { mutate, isPending } = useCancel(file.id);
  return <IconButton label="Cancel" icon={<X />} busy={isPending} onClick={() => mutate()} />;
}

function RetryButton({ file }: ActionProps): ReactNode {
  const { mutate, isPending } = useTranscribeAgain(file.id);
  return (
    <IconButton label="Retry" icon={<RotateCw />} busy={isPending} onClick={() => mutate({})} />
  );
}

function DownloadMenu({ file: { id } }: ActionProps): ReactNode {
  const { mutate, isPending } = useDownload();
  return (
    <Menu trigger={<IconButton label="Download" icon={<Download />} busy={isPending} />}>
      <FormatItems onSelect={(format) => mutate({ id, format })} />
    </Menu>
  );
}

/** The one thing that a file in its state is most likely to need. */
function MainAction({ file }: ActionProps): ReactNode {
  if (isActive(file.status)) return <CancelButton file={file} />;
  if (file.status === 'failed' && file.can_transcribe_again) return <RetryButton file={file} />;
  return hasWords(file) && <DownloadMenu file={file} />;
}

function MoreMenu({ file }: ActionProps): ReactNode {
  const { begin } = useLibrary();
  const original = useDownloadOriginal(file.id);
  const ids = [file.id];
  return (
    <Menu trigger={<IconButton label="More actions" icon={<Ellipsis />} />}>
      <MenuItem onSelect={() => begin({ is: 'rename', file })}>
        <Pencil className="text-muted" />
        Rename
      </MenuItem>
      <MenuItem onSelect={() => begin({ is: 'edit-tags', file })}>
        <Tag className="text-muted" />
        Edit tags
      </MenuItem>
      <MenuItem onSelect={() => begin({ is: 'move', ids })}>
        <FolderInput className="text-muted" />
        Move
      </MenuItem>
      {file.has_original && (
        <MenuItem onSelect={() => original.mutate()}>
          <FileDown className="text-muted" />
          Download the original
        </MenuItem>
      )}
      <MenuSeparator />
      {file.has_original && file.status === 'completed' && (
        <MenuItem onSelect={() => begin({ is: 'free-space', file })}>
          <HardDrive className="text-muted" />
          Free up space
        </MenuItem>
      )}
      <MenuItem destructive onSelect={() => begin({ is: 'delete', ids })}>
        <Trash2 />
        Delete
      </MenuItem>
    </Menu>
  );
}

export function RowActions({ file }: ActionProps): ReactNode {
  if (!canEdit(useLibrary().workspace.role)) return hasWords(file) && <DownloadMenu file={file} />;
  return (
    <>
      <MainAction file={file} />
      <MoreMenu file={file} />
    </>
  );
}
