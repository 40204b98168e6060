import { useMutation, useQueryClient } from '@tanstack/react-query';
import { ChevronDown, Film, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { type Clip, MAX_CLIP_NAME_LENGTH } from '#core/clips/clip.ts';
import { clipsKey, studioAddress } from '#web/product/clips/use-studio.ts';
import { api } from '#web/shared/api/client.ts';
import { formatClock } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { ConfirmDialog, Named } from '#web/shared/ui/confirm-dialog.tsx';
import { Dialog, DialogActions, DialogForm } from '#web/shared/ui/dialog.tsx';
import { TextField } from '#web/shared/ui/fields.tsx';
import { Menu, MenuChoice, MenuItem, MenuLabel, MenuSeparator } from '#web/shared/ui/menu.tsx';
import type { ClipDraft } from './clip-draft.ts';
import { isWhole, WHOLE } from './whole.ts';

function RenameDialog({ draft, onClose }: { draft: ClipDraft; onClose: () => void }): ReactNode {
  const [name, setName] = useState(draft.clip.name);
  function rename(): void {
    draft.change({ name: name.trim() });
    onClose();
  }
  return (
    <Dialog
      narrow
      title="Rename the clip"
      description="Its files are named after it."
      onClose={onClose}
    >
      <DialogForm onSubmit={rename}>
        <TextField
          label="Name"
          value={name}
          maxLength={MAX_CLIP_NAME_LENGTH}
          onChange={({ target }) => setName(target.value)}
        />
        <DialogActions>
          <Button type="submit" variant="primary" disabled={name.trim() === ''}>
            Rename
          </Button>
        </DialogActions>
      </DialogForm>
    </Dialog>
  );
}

interface ClipMenuProps {
  fileId: string;
  clips: readonly Clip[];
  clip: Clip;
  draft: ClipDraft;
}

export function ClipMenu({ fileId, clips, clip, draft }: ClipMenuProps): ReactNode {
  const navigate = useNavigate();
  const queries = useQueryClient();
  const [dialog, setDialog] = useState<'rename' | 'delete'>();
  const close = (): void => setDialog(undefined);
  const remove = useMutation({
    async mutationFn() {
      await draft.abandon();
      await api('deleteClip', { id: fileId, clipId: clip.id });
      await navigate(studioAddress(fileId), { replace: true });
      await queries.invalidateQueries({ queryKey: clipsKey(fileId) });
    },
    meta: { failure: 'Failed to delete the clip' },
  });

  const options = [WHOLE, ...clips.filter((each) => !isWhole(each))].map((each) => ({
    value: each.id,
    label: (
      <>
        <bdi className="truncate">{each.name}</bdi>
        {!isWhole(each) && (
          <span className="ms-auto ps-4 text-xs text-muted">{formatClock(each.startMs)}</span>
        )}
      </>
    ),
  }));
  const trigger = (
    <Button
      aria-label={`Clip: ${clip.name}`}
      icon={<Film className="text-muted" />}
      className="min-w-0 shrink!"
    >
      <bdi className="max-w-56 truncate">{clip.name}</bdi>
      <ChevronDown className="text-muted" />
    </Button>
  );
  return (
    <>
      <Menu trigger={trigger}>
        <MenuChoice
          options={options}
          value={clip.id}
          onChange={(id) =>
            void navigate(studioAddress(fileId, isWhole({ id }) ? {} : { clip: id }))
          }
        />
        <MenuSeparator />
        {isWhole(clip) ? (
          <MenuLabel>Select some of the text to make a clip of it</MenuLabel>
        ) : (
          <>
            <MenuItem onSelect={() => setDialog('rename')}>
              <Pencil className="text-muted" />
              Rename…
            </MenuItem>
            <MenuItem destructive onSelect={() => setDialog('delete')}>
              <Trash2 />
              Delete this clip…
            </MenuItem>
          </>
        )}
      </Menu>
      {dialog === 'rename' && <RenameDialog draft={draft} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title="Delete this clip?"
          action="Delete"
          onConfirm={() => remove.mutate()}
          onClose={close}
        >
          The cuts and settings of <Named>{clip.name}</Named> are deleted. The recording and its
          transcript stay.
        </ConfirmDialog>
      )}
    </>
  );
}
