import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Clip } from '#core/clips/clip.ts';
import { clipsKey } from '#web/product/clips/use-studio.ts';
import { api } from '#web/shared/api/client.ts';
import { ClipDraft, type DraftState } from './clip-draft.ts';

/** Those that have yet to be saved outlive their screen, and go on trying. */
const unsaved = new Map<string, ClipDraft>();

window.addEventListener('beforeunload', (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

export function useClipDraft(fileId: string, stored: Clip): [ClipDraft, DraftState] {
  const queries = useQueryClient();
  const [draft] = useState(() => {
    const key = `${fileId} ${stored.id}`;
    const known = unsaved.get(key);
    if (known) return known;

    const created = new ClipDraft(stored, {
      async save(clip) {
        const saved = await api('saveClip', { id: fileId, clip });
        void queries.invalidateQueries({ queryKey: clipsKey(fileId) });
        return saved;
      },
      load: async (id) =>
        (await api('listClips', { id: fileId })).clips.find((clip) => clip.id === id),
    });
    created.state.subscribe(() => {
      if (created.state.get().status === 'saved') unsaved.delete(key);
      else unsaved.set(key, created);
    });
    return created;
  });
  useEffect(() => draft.learn(stored), [draft, stored]);
  return [draft, useSyncExternalStore(draft.state.subscribe, draft.state.get)];
}
