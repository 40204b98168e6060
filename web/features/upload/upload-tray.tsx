import { ChevronDown, ChevronUp, RotateCw, X } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import { formatBytes } from '#core/files/sizes.ts';
import { countOf, factLine, formatTimeLeft } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { PlansLink } from '#web/shared/ui/plans-link.tsx';
import { ProgressBar } from '#web/shared/ui/progress-bar.tsx';
import { UPLOAD_MESSAGES } from './engine/errors.ts';
import { isUnfinished, percentOf, type Upload } from './engine/upload.ts';
import { useUploadQueue, useUploads } from './upload-provider.tsx';

function UploadState({ upload }: { upload: Upload }): ReactNode {
  const { file, sentBytes, bytesPerSecond } = upload;
  const isGuess = sentBytes === 0 && percentOf(upload) > 0;
  switch (upload.state) {
    case 'waiting':
      return factLine('Waiting', formatBytes(file.size));
    case 'sending':
      return factLine(
        `${isGuess ? 'About ' : ''}${percentOf(upload)}% of ${formatBytes(file.size)}`,
        bytesPerSecond !== undefined && `${formatBytes(bytesPerSecond)}/s`,
        bytesPerSecond !== undefined && formatTimeLeft((file.size - sentBytes) / bytesPerSecond),
      );
    case 'paused':
      return (
        <span className="text-warning-ink">
          <strong className="font-semibold">Paused, and will resume by itself.</strong>{' '}
          {UPLOAD_MESSAGES.network}
        </span>
      );
    case 'done':
      return <span className="text-success-ink">100% · Uploaded</span>;
    case 'failed':
      return (
        <span className="text-danger-ink">
          {upload.error}
          <PlansLink after={upload.error} />
        </span>
      );
  }
}

const UploadRow = memo(function UploadRow({ upload }: { upload: Upload }): ReactNode {
  const queue = useUploadQueue();
  const { key, file, state } = upload;
  return (
    <li className="flex items-center py-2.5 ps-4 pe-2">
      <div className="me-2 flex min-w-0 flex-1 flex-col gap-1">
        <p className="truncate font-medium">
          <bdi>{file.name}</bdi>
        </p>
        {state !== 'waiting' && state !== 'failed' && (
          <ProgressBar
            label={`Upload of ${file.name}`}
            percent={percentOf(upload)}
            tone={state === 'paused' ? 'warning' : 'brand'}
          />
        )}
        <p className="text-xs wrap-anywhere text-muted tabular-nums">
          <UploadState upload={upload} />
        </p>
      </div>
      {state === 'failed' && (
        <IconButton label={`Upload ${file.name} again`} onClick={() => queue.retry(upload)}>
          <RotateCw />
        </IconButton>
      )}
      <IconButton
        label={isUnfinished(upload) ? `Cancel the upload of ${file.name}` : `Dismiss ${file.name}`}
        onClick={() => queue.remove(key)}
      >
        <X />
      </IconButton>
    </li>
  );
});

function summaryOf(uploads: readonly Upload[]): string {
  if (uploads.some(({ state }) => state === 'paused')) return 'Waiting for the network';
  const unfinished = uploads.filter(isUnfinished).length;
  if (unfinished > 0) return `Uploading ${countOf(unfinished, 'file')}`;
  const failed = uploads.filter(({ state }) => state === 'failed').length;
  return failed > 0 ? `${countOf(failed, 'upload')} failed` : 'Upload complete';
}

export function UploadTray(): ReactNode {
  const queue = useUploadQueue();
  const uploads = useUploads();
  const [isOpen, setOpen] = useState(true);
  if (uploads.length === 0) return null;

  return (
    <section
      aria-label="Uploads"
      className="fixed inset-x-3 bottom-3 z-30 animate-appear rounded-xl border bg-surface shadow-float sm:start-6 sm:end-auto sm:bottom-6 sm:w-96"
    >
      <div className="flex items-center py-1.5 ps-4 pe-2">
        <h2 aria-live="polite" className="me-auto font-semibold">
          {summaryOf(uploads)}
        </h2>
        {uploads.length > 1 && (
          <Button variant="ghost" size="small" onClick={() => queue.removeAll()}>
            {uploads.some(isUnfinished) ? 'Cancel all' : 'Dismiss all'}
          </Button>
        )}
        <IconButton
          label={isOpen ? 'Hide uploads' : 'Show uploads'}
          onClick={() => setOpen(!isOpen)}
        >
          {isOpen ? <ChevronDown /> : <ChevronUp />}
        </IconButton>
      </div>
      {isOpen && (
        <ul className="max-h-[35dvh] divide-y overflow-y-auto border-t">
          {uploads.map((upload) => (
            <UploadRow key={upload.key} upload={upload} />
          ))}
        </ul>
      )}
    </section>
  );
}
