import { useEffect } from 'react';
import { toast } from 'sonner';
import { countOf } from '#web/shared/lib/format.ts';
import type { Editor } from './editor.ts';

/** Tracks share their words. The first edit that reaches the others says so. */
export function useSharedWordsNotice({ session }: Editor): void {
  useEffect(() => {
    let { words } = session.transcript;
    const stop = session.state.subscribe(() => {
      const { transcript, saving } = session.state.get();
      const isOwnEdit = transcript.words !== words && saving.status !== 'saved';
      words = transcript.words;
      if (!isOwnEdit || transcript.tracks.length === 1) return;
      toast.info(`This also changed ${countOf(transcript.tracks.length - 1, 'other track')}`, {
        description: 'Tracks share their words and styles. For a text of its own, add a version.',
      });
      stop();
    });
    return stop;
  }, [session]);
}
