import { useEffect } from 'react';
import type { ClipClock } from '#core/clips/clip-clock.ts';
import type { Playback } from '#web/product/player/playback.ts';

/** A player may land a moment before where it was sent. */
const SLACK_MS = 5;

/** Keeps a player to what a clip keeps. At the end it stops, and goes back to the start. */
export function useSkipping(playback: Playback, clock: ClipClock): void {
  useEffect(() => {
    function keepInside(): void {
      const { positionMs, isPlaying } = playback.state.get();
      const span = clock.spanFrom(positionMs);
      const [first] = clock.spans;
      if (span) {
        if (positionMs < span.startMs - SLACK_MS) playback.seek(span.startMs);
      } else if (isPlaying) {
        playback.pause();
      } else if (first) {
        playback.seek(first.startMs);
      }
    }
    keepInside();
    return playback.state.subscribe(keepInside);
  }, [playback, clock]);
}
