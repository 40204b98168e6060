import { useMutation, useQuery } from '@tanstack/react-query';
import { FileClock, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatBytes } from '#core/files/sizes.ts';
import {
  useKnownTranscriptions,
  useTracker,
} from '#web/product/transcriptions/tracker-provider.tsx';
import { identityOf } from '#web/product/uploads/file-identity.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { NoticeItem, NoticeList } from '#web/shared/ui/notice-list.tsx';
import {
  discardInterrupted,
  findInterrupted,
  type Interrupted,
  INTERRUPTED_KEY,
} from './interrupted.ts';
import { useBookmarks } from './upload-provider.tsx';

function progressOf({ file, keptBytes }: Interrupted): string {
  const size = formatBytes(file.size);
  return keptBytes > 0 ? `${formatBytes(keptBytes)} of ${size} uploaded` : `${size}, not uploaded`;
}

/** A page can't open a file by itself, so it asks for the ones that it was cut off from. */
export function InterruptedUploads({ onPickFiles }: { onPickFiles: () => void }): ReactNode {
  const bookmarks = useBookmarks();
  const tracker = useTracker();
  const known = useKnownTranscriptions();
  const { data: found = [], refetch } = useQuery({
    queryKey: INTERRUPTED_KEY,
    queryFn: async () => {
      const interrupted = await findInterrupted(bookmarks);
      tracker.learn(interrupted.flatMap(({ record }) => record ?? []));
      return interrupted;
    },
  });
  const { mutate: discard, isPending } = useMutation({
    mutationFn: async (unwanted: Interrupted[]) => {
      for (const interrupted of unwanted) {
        await discardInterrupted(interrupted, bookmarks);
        if (interrupted.transcriptionId) tracker.forget(interrupted.transcriptionId);
      }
    },
    onSettled: () => refetch(),
    meta: { failure: 'Failed to discard the upload' },
  });

  const waiting = found.filter(
    ({ record }) => !record || known.get(record.id)?.status === 'uploading',
  );
  if (waiting.length === 0) return null;

  const isBatch = waiting.length > 1;
  const actions = (
    <>
      <Button size="small" onClick={onPickFiles}>
        {isBatch ? 'Choose the files' : 'Choose the file'}
      </Button>
      {isBatch && (
        <Button variant="ghost" size="small" busy={isPending} onClick={() => discard(waiting)}>
          Discard all
        </Button>
      )}
    </>
  );
  return (
    <NoticeList
      title="Interrupted uploads"
      hint="Choose or drop them again, and only what is missing is sent."
      actions={actions}
    >
      {waiting.map((interrupted) => (
        <NoticeItem
          key={identityOf(interrupted.file)}
          icon={FileClock}
          name={interrupted.file.name}
          facts={progressOf(interrupted)}
        >
          <IconButton
            label={`Discard the upload of ${interrupted.file.name}`}
            icon={<Trash2 />}
            disabled={isPending}
            onClick={() => discard([interrupted])}
          />
        </NoticeItem>
      ))}
    </NoticeList>
  );
}
