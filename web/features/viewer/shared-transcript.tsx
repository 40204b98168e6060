import { useMutation, useQuery } from '@tanstack/react-query';
import { Link2Off } from 'lucide-react';
import type { ReactNode } from 'react';
import { downloadName } from '#core/files/names.ts';
import { EXPORT_FORMATS, type ExportFormat, type ExportOptions } from '#core/formats/catalogue.ts';
import { languageName } from '#core/languages.ts';
import type { Transcript } from '#core/transcript/model.ts';
import type { Exporter } from '#web/product/document/export-menu.tsx';
import { fetchTranscript } from '#web/product/document/session/remote.ts';
import { NOT_LOADED } from '#web/product/document/with-transcription.tsx';
import { useMedia } from '#web/product/player/use-media.ts';
import { api, isRefusal } from '#web/shared/api/client.ts';
import { countOf, factLine, formatClock } from '#web/shared/lib/format.ts';
import { saveFile } from '#web/shared/lib/save-file.ts';
import { EmptyState, ErrorState } from '#web/shared/ui/empty-state.tsx';
import { PageLoading } from '#web/shared/ui/page-loading.tsx';
import { PageTitle } from '#web/shared/ui/page-title.tsx';
import { Downloads } from './downloads.tsx';
import { ReadOnly } from './read-only.tsx';

interface Shared {
  name: string;
  transcript: Transcript;
  hasMedia: boolean;
}

const NO_MEDIA = { playback: null, peaksUrl: null };

/** A reader has no account to export with, so files are written here in the browser. */
function useLocalExporter({ name, transcript }: Shared): Exporter {
  const { mutate, isPending } = useMutation({
    async mutationFn({ format, options }: { format: ExportFormat; options?: ExportOptions }) {
      const { exportTranscript } = await import('#core/formats/export.ts');
      const { extension, contentType } = EXPORT_FORMATS[format];
      const bytes = new Uint8Array(await exportTranscript(transcript, format, options));
      saveFile(new Blob([bytes], { type: contentType }), downloadName(name, extension));
    },
    meta: { failure: 'Failed to download the file' },
  });
  return { run: (format, options) => mutate({ format, options }), isBusy: isPending };
}

function Page({ token, shared }: { token: string; shared: Shared }): ReactNode {
  const { name, transcript, hasMedia } = shared;
  const exporter = useLocalExporter(shared);
  const media = useMedia(['shared', token], async (signal) => {
    if (!hasMedia) return NO_MEDIA;
    return (await api('getShared', { token }, { signal })).media ?? NO_MEDIA;
  });
  return (
    <>
      <PageTitle>{name}</PageTitle>
      <div className="page-width py-6">
        <h1 className="text-2xl font-semibold tracking-tight wrap-anywhere">
          <bdi>{name}</bdi>
        </h1>
        <p className="mt-1 text-muted">
          {factLine(
            'Shared with you',
            formatClock(transcript.durationMs),
            languageName(transcript.language),
            countOf(transcript.words.length, 'word'),
          )}
        </p>
      </div>
      <ReadOnly
        mediaKey={token}
        media={hasMedia ? media : undefined}
        transcript={transcript}
        aside={<Downloads transcript={transcript} exporter={exporter} />}
      />
    </>
  );
}

/** What a share link shows. */
export function SharedTranscript({ token }: { token: string }): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ['shared', token],
    queryFn: async ({ signal }): Promise<Shared> => {
      const { name, transcriptUrl, media } = await api('getShared', { token }, { signal });
      const transcript = await fetchTranscript(transcriptUrl, signal);
      return { name, transcript, hasMedia: media !== null };
    },
    staleTime: Infinity,
    structuralSharing: false,
  });

  if (data) return <Page token={token} shared={data} />;
  if (isRefusal(error, 'NOT_FOUND')) {
    return (
      <EmptyState icon={Link2Off} heading="h1" title="This link no longer works">
        <PageTitle>Link not found</PageTitle>
        It has expired or been revoked. Ask whoever sent it for a new one.
      </EmptyState>
    );
  }
  if (error) return <ErrorState heading="h1" title={NOT_LOADED} error={error} onRetry={refetch} />;
  return <PageLoading />;
}
