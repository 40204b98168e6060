import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatBytes } from '#core/files/sizes.ts';
import type { SpeechStatus } from '#core/records/speech-status.ts';
import { useKnownTranscriptions } from '#web/product/transcriptions/tracker-provider.tsx';
import { api } from '#web/shared/api/client.ts';
import { Callout } from '#web/shared/ui/callout.tsx';
import { ProgressBar } from '#web/shared/ui/progress-bar.tsx';

const POLL_WHILE_BUSY_MS = 1500;
const POLL_WHILE_IDLE_MS = 15_000;

function pollInterval(status: SpeechStatus | undefined, isAwaited: boolean): number | false {
  const state = status?.model?.state;
  if (isAwaited || state === 'downloading' || state === 'building') return POLL_WHILE_BUSY_MS;
  return status?.engine === 'amazon' || state === 'ready' ? false : POLL_WHILE_IDLE_MS;
}

/** Shows a speech model's download, or why it failed. Shows nothing once it is ready. */
export function ModelStatus(): ReactNode {
  // A file in a new language can set off another download, long after the first.
  const isAwaited = [...useKnownTranscriptions().values()].some(
    (transcription) => transcription?.progress?.stage === 'waiting-for-model',
  );
  const { data } = useQuery({
    queryKey: ['speech-status'],
    queryFn: ({ signal }) => api('getSpeechStatus', {}, { signal }),
    refetchInterval: ({ state }) => pollInterval(state.data, isAwaited),
  });
  const model = data?.model;
  if (!model || model.state === 'ready') return null;

  if (model.state === 'failed') {
    return (
      <Callout tone="danger" title="The speech model is not available">
        {model.message}
      </Callout>
    );
  }

  const isDownloading = model.state === 'downloading';
  const title = isDownloading ? 'Downloading a speech model' : 'Preparing a speech model';
  return (
    <Callout tone="info" title={title}>
      This happens once for each model. You can add files now, and they will start when it is ready.
      {isDownloading && model.total_bytes > 0 && (
        <div className="mt-2 grid grid-cols-[1fr_auto] items-center gap-3 text-xs tabular-nums">
          <ProgressBar label={title} percent={(100 * model.done_bytes) / model.total_bytes} />
          {formatBytes(model.done_bytes)} of {formatBytes(model.total_bytes)}
        </div>
      )}
    </Callout>
  );
}
