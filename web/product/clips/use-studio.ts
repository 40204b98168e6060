// The ways into the video studio.
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { ulid } from 'ulid';
import type { DocumentChoice } from '#core/api/endpoints/transcripts.ts';
import { Clip, MAX_CLIP_NAME_LENGTH } from '#core/clips/clip.ts';
import { isWithin, withBreaths } from '#core/clips/kept-spans.ts';
import type { TimeSpan, Transcript } from '#core/transcript/model.ts';
import { joinWords } from '#core/transcript/text.ts';
import { api } from '#web/shared/api/client.ts';
import type { DocumentSession } from '../document/session/session.ts';

const WORDS_IN_A_NAME = 6;

export const clipsKey = (id: string): string[] => ['clips', id];

/** Whose captions a video starts with. */
type Captions = DocumentChoice & { trackId?: string };

export function studioAddress(id: string, query: Record<string, string | undefined> = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `/video/${id}${given.length > 0 ? `?${new URLSearchParams(given).toString()}` : ''}`;
}

/** Named after its first words. */
function clipOf(
  transcript: Transcript,
  spoken: TimeSpan,
  { translation, trackId }: Captions,
): Clip {
  const opening = transcript.words
    .filter((word) => isWithin(word, spoken))
    .slice(0, WORDS_IN_A_NAME);
  const name = Array.from(joinWords(opening).replace(/[\p{P}\s]+$/u, ''))
    .slice(0, MAX_CLIP_NAME_LENGTH / 2)
    .join('');
  const extent = withBreaths(transcript, spoken);
  return Clip.parse({ id: ulid(), name: name.trim() || 'Clip', ...extent, translation, trackId });
}

export interface StudioDoor {
  /** With the time of some words, it makes a clip of them first. */
  open: (spoken?: TimeSpan) => void;
  isBusy: boolean;
}

export function useStudio(captions: Captions, session: DocumentSession): StudioDoor {
  const { id, translation: version, trackId: track } = captions;
  const navigate = useNavigate();
  const queries = useQueryClient();
  const opening = useMutation({
    async mutationFn(spoken: TimeSpan | undefined) {
      await session.save();
      if (!spoken) return studioAddress(id, { version, track });
      const clip = await api('saveClip', {
        id,
        clip: clipOf(session.transcript, spoken, captions),
      });
      await queries.invalidateQueries({ queryKey: clipsKey(id) });
      return studioAddress(id, { clip: clip.id });
    },
    onSuccess: (address) => navigate(address),
    meta: { failure: 'Failed to open the video' },
  });
  return { open: (spoken) => opening.mutate(spoken), isBusy: opening.isPending };
}
