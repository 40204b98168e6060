import type { Uploader } from '#web/product/uploads/uploader.ts';
import { holdLock } from '#web/shared/lib/tab-locks.ts';
import type { LocalRecordings, Take } from './backup/local-recordings.ts';
import { completed, failed, linked, optionsOf } from './backup/saved-recording.ts';

/** The recording is kept until the server has confirmed all of it. */
export async function uploadTake(
  take: Take,
  localRecordings: LocalRecordings,
  upload: Uploader,
): Promise<void> {
  let { recording } = take;
  const releaseLock = holdLock(recording.id);
  void localRecordings.update(recording).then(() => localRecordings.refresh());

  const outcome = await upload({
    file: new File([take.sound], recording.filename, { type: recording.mimeType }),
    options: {
      ...optionsOf(recording),
      // With its length, one that is too long is refused while the only copy is still here.
      duration_seconds: recording.duration,
      platform: 'web',
      inputMethod: 'recording',
    },
    transcriptionId: recording.transcriptionId ?? undefined,
    backup: {
      link: (transcriptionId) => {
        recording = linked(recording, transcriptionId, Date.now());
        void localRecordings.update(recording);
      },
    },
  });

  const now = Date.now();
  await localRecordings.update(
    outcome.hasArrived ? completed(recording, now) : failed(recording, outcome.reason, now),
  );
  releaseLock();
  await localRecordings.refresh();
}
