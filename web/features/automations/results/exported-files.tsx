import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatBytes } from '#core/files/sizes.ts';
import type { AutomationRun, ExportedFile } from '#core/records/automation-run.ts';
import { RENDER_KEPT_DAYS } from '#core/records/render.ts';
import { useRenderDownload } from '#web/product/clips/use-render-download.ts';
import { api } from '#web/shared/api/client.ts';
import { fetchSigned } from '#web/shared/api/fetch-signed.ts';
import { saveFile } from '#web/shared/lib/save-file.ts';

interface ExportedFilesProps {
  run: AutomationRun;
  files: readonly ExportedFile[];
  renderId: string | undefined;
}

function FileButton(props: { name: string; detail: string; onClick: () => void }): ReactNode {
  return (
    <li>
      <button
        type="button"
        className="flex min-h-8 w-full items-center gap-2 rounded-md px-2 py-1 text-start -outline-offset-2 hover:bg-sunken"
        onClick={props.onClick}
      >
        <Download className="text-accent" />
        <bdi className="min-w-0 wrap-anywhere">{props.name}</bdi>{' '}
        <span className="ms-auto text-xs whitespace-nowrap text-muted">{props.detail}</span>
      </button>
    </li>
  );
}

function RenderButton({ id, renderId }: { id: string; renderId: string }): ReactNode {
  const download = useRenderDownload(id, renderId);
  const detail = `Kept for ${RENDER_KEPT_DAYS} days`;
  return <FileButton name="The render" detail={detail} onClick={() => download.mutate('url')} />;
}

export function ExportedFiles({ run, files, renderId }: ExportedFilesProps): ReactNode {
  const download = useMutation({
    async mutationFn(fileId: string) {
      const request = { id: run.transcription_id, runId: run.id, fileId };
      const { url, fileName } = await api('getRunFile', request);
      saveFile(await (await fetchSigned(url)).blob(), fileName);
    },
    meta: { failure: 'Failed to download the file' },
  });
  return (
    <ul className="-mx-2">
      {renderId && <RenderButton id={run.transcription_id} renderId={renderId} />}
      {files.map(({ id, name, bytes }) => (
        <FileButton
          key={id}
          name={name}
          detail={formatBytes(bytes)}
          onClick={() => download.mutate(id)}
        />
      ))}
    </ul>
  );
}
