import { skipToken, useQuery } from '@tanstack/react-query';
import type { Transcript } from '#core/transcript/model.ts';
import { remoteOf } from '#web/product/document/session/remote.ts';

/** The document that a clip's captions are from. A version is undefined until it has loaded. */
export function useCaptionSource(
  id: string,
  original: Transcript,
  translation: string | undefined,
): { source: Transcript | undefined; error: Error | null } {
  const { data, error } = useQuery({
    queryKey: ['caption-source', id, translation],
    queryFn: translation
      ? async () => (await remoteOf({ id, translation }).load()).transcript
      : skipToken,
    gcTime: 0,
    structuralSharing: false,
  });
  return { source: translation ? data : original, error };
}
