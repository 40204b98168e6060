import { toast } from 'sonner';
import type { TranscriptionTracker } from '#web/product/transcriptions/tracker.ts';
import type { Bookmarks } from '#web/product/uploads/bookmarks.ts';
import { api } from '#web/shared/api/client.ts';
import { getAccessToken, session } from '#web/shared/auth/session.ts';
import { holdLock } from '#web/shared/lib/tab-locks.ts';
import { plansAction } from '#web/shared/ui/plans-link.tsx';
import type { PendingCancels } from './engine/pending-cancels.ts';
import { putPart } from './engine/put-part.ts';
import { waitOrReconnect } from './engine/retry.ts';
import { SessionKeeper } from './engine/session-keeper.ts';
import { UploadQueue } from './engine/upload-queue.ts';
import type { Upload } from './engine/upload.ts';

/** Someone else's sign-in, in another tab, ends this user's session too. */
async function refreshTokenOf(userId: string): Promise<string | undefined> {
  const token = await getAccessToken({ forceRefresh: true });
  const current = session.get();
  return current.status === 'signed-in' && current.user.id === userId ? token : undefined;
}

function onFailure({ transcriptionId }: Upload, reason: string): void {
  // This replaces the toast of the record's own failure. A batch refused for one reason gets one.
  toast.error('Transcription failed', {
    id: transcriptionId ?? reason,
    description: `Failed to upload or start transcription: ${reason}`,
    action: plansAction(reason),
  });
}

/** Connects the upload engine to this browser. */
export function createQueue(
  userId: string,
  tracker: TranscriptionTracker,
  bookmarks: Bookmarks,
  cancels: PendingCancels,
): UploadQueue {
  return new UploadQueue({
    api,
    putPart,
    wait: waitOrReconnect,
    session: new SessionKeeper(() => refreshTokenOf(userId)),
    bookmarks,
    holdLock,
    async cancel(id) {
      if (await cancels.cancel(id)) return;
      toast.info('The upload has stopped', {
        id: 'cancel-later',
        description: 'Its credit and storage come back as soon as the server can be reached.',
      });
    },
    onRecord: (transcription) => tracker.announce(transcription),
    onFailure,
  });
}
