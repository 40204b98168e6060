import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { AudioLines } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Transcription } from '#core/records/transcription.ts';
import { api } from '#web/shared/api/client.ts';

/** Half of the hour that an address works for. */
const KEEP_MS = 30 * 60_000;

/** The addresses of a page's thumbnails, by id, in one request. */
export function useThumbnails(files: readonly Transcription[]): Map<string, string> {
  const ids = files
    .flatMap(({ id, has_thumbnail }) => (has_thumbnail ? id : []))
    .sort()
    .join();
  const { data } = useQuery({
    queryKey: ['thumbnails', ids],
    queryFn: ({ signal }) => api('getThumbnails', { ids }, { signal }),
    enabled: ids !== '',
    staleTime: KEEP_MS,
    placeholderData: keepPreviousData,
  });
  return new Map(data?.thumbnails.map(({ id, url }) => [id, url]));
}

export function Thumbnail({ url }: { url: string | undefined }): ReactNode {
  const [broken, setBroken] = useState<string>();
  return (
    <span className="grid h-9 w-14 shrink-0 place-items-center overflow-hidden rounded-md bg-sunken text-muted max-sm:w-9">
      {url && url !== broken ? (
        <img
          src={url}
          alt=""
          draggable={false}
          className="h-9 w-full object-cover"
          onError={() => setBroken(url)}
        />
      ) : (
        <AudioLines />
      )}
    </span>
  );
}
