import { skipToken, useQuery } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import type { MediaAddresses } from '#core/api/endpoints/transcripts.ts';
import { decodePeaks, type Peaks } from '#core/media/peaks.ts';
import type { Transcription } from '#core/records/transcription.ts';
import { api } from '#web/shared/api/client.ts';
import { fetchSigned } from '#web/shared/api/fetch-signed.ts';

/** An address that fails this soon after its renewal didn't fail for its age. */
const RENEWAL_HOLDS_MS = 10_000;

const ASK_FOR_PREVIEW_EVERY_MS = 3000;

export const PREVIEW_COMING = "Browsers can't play this video, so a preview is being made.";

export interface Media {
  /** Undefined while it loads, and null where the file has no copy to play. */
  source: MediaAddresses['playback'] | undefined;
  peaks: Peaks | undefined;
  hasFailed: boolean;
  isPreviewComing: boolean;
  /** Changes with every renewal, even one that gives the same address. */
  signedAt: number;
  /** For the element's `error` event. Signed addresses expire, so the first answer is a new one. */
  onError: () => void;
  retry: () => void;
}

/** What plays for a transcription. Transcribing again may end with a copy of other tracks. */
export function useOwnMedia({ id, completed_at }: Transcription): Media {
  return useMedia([id, completed_at], (signal) => api('getMedia', { id }, { signal }));
}

export function useMedia(
  key: readonly unknown[],
  sign: (signal: AbortSignal) => Promise<MediaAddresses>,
): Media {
  const [isBroken, setBroken] = useState(false);
  const renewedAt = useRef(-Infinity);

  const media = useQuery({
    queryKey: ['media', ...key],
    queryFn: ({ signal }) => sign(signal),
    // A new address restarts the element, so one is fetched only when it is needed.
    staleTime: Infinity,
    gcTime: 0,
  });

  // Apart from the addresses in use, since a new one would restart what is playing.
  const isPreviewComing = media.data?.isPreviewComing === true;
  useQuery({
    queryKey: ['preview', ...key],
    async queryFn({ signal }) {
      if (!(await sign(signal)).isPreviewComing) await media.refetch();
      return null;
    },
    enabled: isPreviewComing,
    refetchInterval: ASK_FOR_PREVIEW_EVERY_MS,
  });

  const peaksUrl = media.data?.peaksUrl;
  const { data: peaks } = useQuery({
    queryKey: ['peaks', ...key],
    queryFn: peaksUrl
      ? async ({ signal }) => {
          const response = await fetchSigned(peaksUrl, signal);
          return decodePeaks(new Uint8Array(await response.arrayBuffer()));
        }
      : skipToken,
    staleTime: Infinity,
    structuralSharing: false,
  });

  function renew(): void {
    renewedAt.current = performance.now();
    setBroken(false);
    void media.refetch();
  }

  return {
    source: media.data?.playback,
    peaks,
    hasFailed: isBroken || (media.isError && !media.isFetching),
    isPreviewComing,
    signedAt: media.dataUpdatedAt,
    onError: () => {
      if (performance.now() - renewedAt.current < RENEWAL_HOLDS_MS) setBroken(true);
      else renew();
    },
    retry: renew,
  };
}
