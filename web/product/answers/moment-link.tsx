import type { MouseEvent, ReactNode } from 'react';
import { shortTime } from '#core/language-model/moments.ts';

/** The recording that a result's times are about. */
export interface Recording {
  id: string;
  durationMs: number;
  /** Given where the page has its player. Elsewhere, a moment opens the viewer in a new tab. */
  playFrom?: (ms: number) => void;
}

export function MomentLink({ recording, ms }: { recording: Recording; ms: number }): ReactNode {
  const { id, playFrom } = recording;
  function playHere(event: MouseEvent): void {
    if (!playFrom || event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    playFrom(ms);
  }
  return (
    <a
      href={`/transcript/${id}?t=${ms / 1000}`}
      target="_blank"
      rel="noopener"
      className="rounded bg-accent-soft px-1.5 py-0.5 text-xs font-medium whitespace-nowrap text-accent tabular-nums hover:underline"
      onClick={playHere}
    >
      {shortTime(ms)}
    </a>
  );
}
