import { Download, X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { isActive, type Transcription } from '#core/records/transcription.ts';
import { useTranscription } from '#web/product/document/queries.ts';
import { failureOf, fileNameOf, hasWords, stageOf } from '#web/product/transcriptions/describe.ts';
import { useDownload } from '#web/product/transcriptions/use-download.ts';
import { isRefusal } from '#web/shared/api/client.ts';
import { Button, ButtonLink } from '#web/shared/ui/button.tsx';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { type Conversion, dismissConversion, useConversions } from './use-conversions.ts';

function stateOf(transcription: Transcription, output: string): string {
  if (isActive(transcription.status)) {
    return `${stageOf(transcription)}. Your ${output} will be here when it is done.`;
  }
  if (hasWords(transcription)) return `Your ${output} is ready.`;
  if (transcription.status === 'completed') return 'No speech was found in it.';
  return failureOf(transcription) ?? 'It was cancelled.';
}

function ConversionRow({ id, format }: Conversion): ReactNode {
  const { transcription, error } = useTranscription(id);
  const download = useDownload();
  const isGone = transcription === null || isRefusal(error, 'NOT_FOUND');
  useEffect(() => {
    if (isGone) dismissConversion(id);
  }, [id, isGone]);
  if (!transcription) return null;

  const output = format === 'txt' ? 'text' : format.toUpperCase();
  const isReady = hasWords(transcription);
  return (
    <li className="flex flex-wrap items-center gap-2 rounded-xl bg-accent-soft py-3 ps-4 pe-2">
      <div className="min-w-0 flex-1 basis-56">
        <p className="truncate font-semibold">
          <bdi>{fileNameOf(transcription)}</bdi>
        </p>
        <p role="status" className="text-muted">
          {stateOf(transcription, output)}
        </p>
      </div>
      {isReady && <ButtonLink to={`/transcript/${id}`}>Review</ButtonLink>}
      <Button
        variant="primary"
        icon={<Download />}
        busy={download.isPending || isActive(transcription.status)}
        disabled={!isReady}
        onClick={() => download.mutate({ id, format })}
      >
        Download {output}
      </Button>
      <IconButton label="Dismiss" icon={<X />} onClick={() => dismissConversion(id)} />
    </li>
  );
}

/** The files that came from a landing page, each with the download that the page promised. */
export function Conversions({ workspaceId }: { workspaceId: string }): ReactNode {
  const conversions = useConversions(workspaceId);
  if (conversions.length === 0) return null;
  return (
    <ul aria-label="Conversions" className="page-width flex flex-col gap-2 pt-4 lg:pt-6">
      {conversions.map((conversion) => (
        <ConversionRow key={conversion.id} {...conversion} />
      ))}
    </ul>
  );
}
