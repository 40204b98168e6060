import { useEffect, useEffectEvent } from 'react';
import type { Transcription } from '#core/records/transcription.ts';
import { failureOf, fileNameOf, hasWords } from '#web/product/transcriptions/describe.ts';
import { onStatusFinal } from '#web/product/transcriptions/status-final.ts';
import { useTracker } from '#web/product/transcriptions/tracker-provider.tsx';
import { wantsNotifications } from '#web/product/uploads/notify-preference.ts';

function notificationOf(transcription: Transcription): Notification {
  const name = fileNameOf(transcription);
  const failure = failureOf(transcription);
  // With one tag, several open tabs show one notification between them.
  const tag = `${transcription.id}-${transcription.version}`;
  if (failure)
    return new Notification('Transcription failed', { body: `${name}: ${failure}`, tag });
  const title = hasWords(transcription) ? 'Transcript ready' : 'No speech found';
  return new Notification(title, { body: name, tag });
}

/** Tells a user who asked for it, and is looking elsewhere, that a transcription has ended. */
export function useEndNotifications(openTranscript: (id: string) => void): void {
  const tracker = useTracker();

  const notify = useEffectEvent((id: string) => {
    const transcription = tracker.known.get().get(id);
    if (!transcription || transcription.error_code === 'cancelled') return;
    if (document.hasFocus() || !wantsNotifications()) return;

    const notification = notificationOf(transcription);
    notification.onclick = () => {
      notification.close();
      window.focus();
      openTranscript(id);
    };
  });

  useEffect(() => onStatusFinal(({ transcriptionId }) => notify(transcriptionId)), []);
}
