// The address says which document a screen shows: the transcription, and perhaps a version of it.
import { useEffect, useMemo } from 'react';
import { useSearchParams } from 'react-router-dom';
import { type DocumentChoice, VersionId } from '#core/api/endpoints/transcripts.ts';
import { queryNumber } from '#core/api/query.ts';
import { parseTime } from '#core/formats/timecode.ts';
import type { Playback } from '#web/product/player/playback.ts';

const SCREENS = {
  viewer: (id: string) => `/transcript/${id}`,
  editor: (id: string) => `/caption-editor/${id}`,
  print: (id: string) => `/transcript/${id}/print`,
};
export type Screen = keyof typeof SCREENS;

export function addressOf(screen: Screen, choice: DocumentChoice, revision?: number): string {
  const query = new URLSearchParams();
  if (choice.translation) query.set('translation', choice.translation);
  if (revision) query.set('revision', String(revision));
  return SCREENS[screen](choice.id) + (query.size > 0 ? `?${query.toString()}` : '');
}

export function useDocumentChoice(id: string): DocumentChoice {
  const [query] = useSearchParams();
  const translation = VersionId.safeParse(query.get('translation')).data;
  return useMemo(() => ({ id, translation }), [id, translation]);
}

/** The earlier revision that the address asks for, if it does. */
export function useAskedRevision(): number | undefined {
  const [query] = useSearchParams();
  return queryNumber.safeParse(query.get('revision')).data;
}

/** The caption track that the address names, and a way to name another. */
export function useAskedTrack(): [string | undefined, (trackId: string | undefined) => void] {
  const [query, setQuery] = useSearchParams();
  const asked = query.get('track') ?? undefined;
  function ask(trackId: string | undefined): void {
    if (trackId === asked) return;
    const others = [...query].filter(([name]) => name !== 'track');
    setQuery(trackId ? [...others, ['track', trackId]] : others, { replace: true });
  }
  return [asked, ask];
}

/** Sends the player to the moment that the address names as `t`, in seconds. */
export function useAskedMoment(playback: Playback): void {
  const [query] = useSearchParams();
  const ms = parseTime(query.get('t') ?? '');
  useEffect(() => {
    if (ms !== undefined) playback.seek(ms);
  }, [playback, ms]);
}
