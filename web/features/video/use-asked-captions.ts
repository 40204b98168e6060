import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { VersionId } from '#core/api/endpoints/transcripts.ts';
import type { ClipDraft } from './clip-draft.ts';

/** Gives the video the version and the track that the screen before was showing, once. */
export function useAskedCaptions(draft: ClipDraft): void {
  const [query, setQuery] = useSearchParams();
  useEffect(() => {
    if (!query.has('version') && !query.has('track')) return;
    const translation = VersionId.safeParse(query.get('version')).data;
    draft.change({ translation, trackId: query.get('track') ?? undefined });
    setQuery({}, { replace: true });
  }, [draft, query, setQuery]);
}
