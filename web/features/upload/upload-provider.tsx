import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { onStatusFinal } from '#web/product/transcriptions/status-final.ts';
import { useTracker } from '#web/product/transcriptions/tracker-provider.tsx';
import { Bookmarks } from '#web/product/uploads/bookmarks.ts';
import { api } from '#web/shared/api/client.ts';
import { keepChecking } from '#web/shared/lib/keep-checking.ts';
import { requiredContext } from '#web/shared/lib/required-context.ts';
import { createQueue } from './create-queue.ts';
import { PendingCancels } from './engine/pending-cancels.ts';
import type { UploadQueue } from './engine/upload-queue.ts';
import { type Upload, wouldLoseWork } from './engine/upload.ts';

const [UploadContext, useUploadContext] = requiredContext<{
  queue: UploadQueue;
  bookmarks: Bookmarks;
}>('Uploads must be used within an UploadProvider');

export const useUploadQueue = (): UploadQueue => useUploadContext().queue;
export const useBookmarks = (): Bookmarks => useUploadContext().bookmarks;

export function useUploads(): readonly Upload[] {
  const { uploads } = useUploadQueue();
  return useSyncExternalStore(uploads.subscribe, uploads.get);
}

/** Whether the leave guard holds. */
export function useMustStay(): boolean {
  const { uploads } = useUploadQueue();
  return useSyncExternalStore(uploads.subscribe, () => wouldLoseWork(uploads.get()));
}

interface UploadProviderProps {
  userId: string;
  children: ReactNode;
}

export function UploadProvider({ userId, children }: UploadProviderProps): ReactNode {
  const tracker = useTracker();
  const [context] = useState(() => {
    const bookmarks = new Bookmarks(userId);
    const cancels = new PendingCancels(userId, api, (record) => tracker.announce(record));
    return { bookmarks, cancels, queue: createQueue(userId, tracker, bookmarks, cancels) };
  });

  useEffect(() => {
    const send = (): void => void context.cancels.sendAll();
    send();
    return keepChecking(send);
  }, [context]);

  useEffect(
    () =>
      onStatusFinal(({ transcriptionId: id }) => {
        if (tracker.known.get().get(id)?.error_code === 'cancelled') context.queue.abandon(id);
      }),
    [context, tracker],
  );

  return <UploadContext value={context}>{children}</UploadContext>;
}
