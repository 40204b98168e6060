import { useEffect, useState } from 'react';
import { type Playback, usePlayback } from '#web/product/player/playback.ts';
import { isTyping } from '#web/shared/lib/keyboard.ts';

const SCROLL_KEYS = ['ArrowUp', 'ArrowDown', 'PageUp', 'PageDown', 'Home', 'End'];

/** Whether the page should keep the spoken word in view: until the reader scrolls, or seeks again. */
export function useFollowing(playback: Playback): [isFollowing: boolean, resume: () => void] {
  const seeks = usePlayback(playback, (state) => state.seeks);
  const [leftAtSeek, setLeftAtSeek] = useState<number>();

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: true };
    const leave = (): void => setLeftAtSeek(playback.state.get().seeks);
    const leaveByKey = (event: KeyboardEvent): void => {
      if (SCROLL_KEYS.includes(event.key) && !isTyping(event)) leave();
    };
    const leaveByScrollbar = ({ target }: PointerEvent): void => {
      if (target === document.documentElement) leave();
    };
    // Pressing play asks to be shown what is playing.
    const resume = (): void => setLeftAtSeek(undefined);

    window.addEventListener('wheel', leave, options);
    window.addEventListener('touchmove', leave, options);
    window.addEventListener('keydown', leaveByKey, options);
    window.addEventListener('pointerdown', leaveByScrollbar, options);
    window.addEventListener('play', resume, { ...options, capture: true });
    return () => listening.abort();
  }, [playback]);

  return [leftAtSeek !== seeks, () => setLeftAtSeek(undefined)];
}
