import { type ReactNode, useState } from 'react';
import { MAX_TAGS } from '#core/records/tags.ts';
import { api } from '#web/shared/api/client.ts';
import { Dialog } from '#web/shared/ui/dialog.tsx';
import type { BulkWording } from './bulk-report.ts';
import { useUpdateFile } from './file-mutations.ts';
import { type FileDialogProps, type FilesDialogProps, Subject } from './subject.tsx';
import { TagForm } from './tag-form.tsx';
import { useBulk } from './use-bulk.ts';

const TAGGING: BulkWording = {
  doing: 'Tagging',
  done: 'tagged',
  success: 'Tags added',
  failure: 'Failed to add tags',
  skippedBecause: `already at the maximum of ${MAX_TAGS} tags`,
  partlyBecause: 'had room for only some of the tags',
};

export function EditTagsDialog({ file, onClose }: FileDialogProps): ReactNode {
  const update = useUpdateFile(file.id, 'Failed to save tags');
  // Another device may have changed them meanwhile, so only what is changed here is sent.
  const [shown] = useState(file.tags);
  function save(tags: string[]): void {
    const add_tags = tags.filter((tag) => !shown.includes(tag));
    const remove_tags = shown.filter((tag) => !tags.includes(tag));
    update.mutate({ add_tags, remove_tags }, { onSuccess: onClose });
  }
  return (
    <Dialog narrow title="Edit tags" description={<Subject ids={[file.id]} />} onClose={onClose}>
      <TagForm initial={shown} action="Save" busy={update.isPending} onSubmit={save} />
    </Dialog>
  );
}

export function AddTagsDialog({ ids, onClose }: FilesDialogProps): ReactNode {
  const runBulk = useBulk();

  function add(tagsToAdd: string[]): void {
    void runBulk({
      ids,
      wording: TAGGING,
      send: (transcriptionIds) => api('bulkAddTags', { transcriptionIds, tagsToAdd }),
    });
    onClose();
  }

  const description = (
    <>
      To <Subject ids={ids} />. A file keeps the tags that it has, and takes new ones until it has{' '}
      {MAX_TAGS}.
    </>
  );
  return (
    <Dialog narrow title="Add tags" description={description} onClose={onClose}>
      <TagForm initial={[]} action="Add tags" onSubmit={add} />
    </Dialog>
  );
}
