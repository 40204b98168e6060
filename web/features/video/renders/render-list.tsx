import { Download, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatBytes } from '#core/files/sizes.ts';
import { isSoft, type Render } from '#core/records/render.ts';
import { isJobOver } from '#core/records/service-job.ts';
import { useRenderDownload } from '#web/product/clips/use-render-download.ts';
import { useChange } from '#web/shared/api/use-change.ts';
import { factLine, formatClock, formatMoment, formatTimeLeft } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { ProgressBar } from '#web/shared/ui/progress-bar.tsx';
import { rendersKey, useRenders } from './use-renders.ts';

function standingOf(render: Render): string {
  const { status, percent, seconds_left, bytes, expires_at } = render;
  if (status === 'pending') return 'Waiting for its turn';
  if (status === 'running')
    return factLine(`${percent}%`, seconds_left !== null && formatTimeLeft(seconds_left));
  return factLine(
    formatClock(render.duration_ms),
    bytes !== null && formatBytes(bytes),
    isSoft(render.kind) && 'Switchable subtitles',
    expires_at && `Kept until ${formatMoment(expires_at)}`,
  );
}

function RenderRow({ render }: { render: Render }): ReactNode {
  const { id: renderId, transcription_id: id, file_name, status } = render;
  const download = useRenderDownload(id, renderId);
  const isOver = isJobOver(render);
  const remove = useChange('deleteRender', {
    outdates: [rendersKey(id)],
    failure: isOver ? 'Failed to remove the export' : 'Failed to cancel the export',
  });
  return (
    <li className="flex flex-col gap-2 py-3">
      <div className="flex items-start gap-1">
        <div className="min-w-0 flex-1">
          <bdi title={file_name} className="block truncate font-medium">
            {file_name}
          </bdi>
          {status === 'failed' ? (
            <p role="alert" className="text-xs leading-5 text-danger-ink">
              {render.error_message}
            </p>
          ) : (
            <p className="text-xs leading-5 text-muted">
              {[standingOf(render), ...render.notices].join('. ')}
            </p>
          )}
        </div>
        <IconButton
          label={`${isOver ? 'Remove' : 'Cancel'} ${file_name}`}
          icon={isOver ? <Trash2 /> : <X />}
          size="smallIcon"
          busy={remove.isPending}
          onClick={() => remove.mutate({ id, renderId })}
        />
      </div>
      {!isOver && <ProgressBar label={`Rendering ${file_name}`} percent={render.percent} />}
      {status === 'succeeded' && (
        <div className="flex gap-2">
          <Button
            variant="primary"
            size="small"
            icon={<Download />}
            busy={download.isPending}
            onClick={() => download.mutate('url')}
          >
            Download
          </Button>
          {render.has_subtitles && (
            <Button size="small" once onClick={() => download.mutate('subtitlesUrl')}>
              Its SRT
            </Button>
          )}
        </div>
      )}
    </li>
  );
}

/** What has been rendered of a file, and what is being. */
export function RenderList({ fileId }: { fileId: string }): ReactNode {
  const renders = useRenders(fileId).data?.renders ?? [];
  if (renders.length === 0) return null;
  return (
    <section aria-label="Exports" className="card px-4 pt-3">
      <h2 className="font-semibold">Exports</h2>
      <ul className="max-h-64 divide-y overflow-y-auto">
        {renders.map((render) => (
          <RenderRow key={render.id} render={render} />
        ))}
      </ul>
    </section>
  );
}
