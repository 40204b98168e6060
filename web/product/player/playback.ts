import { type RefCallback, useEffect, useMemo, useSyncExternalStore } from 'react';
import type { TimeSpan } from '#core/transcript/model.ts';
import { createStore } from '#web/shared/lib/store.ts';

export const SPEEDS = [0.5, 0.75, 1, 1.25, 1.5, 1.75, 2];

export interface PlaybackState {
  positionMs: number;
  isPlaying: boolean;
  speed: number;
  isMuted: boolean;
  /** Counts the user's jumps, so that views can tell a jump from playing on. */
  seeks: number;
}

/** A media element's clock and controls, in milliseconds. It outlives a change of address. */
export class Playback {
  readonly state = createStore<PlaybackState>({
    positionMs: 0,
    isPlaying: false,
    speed: 1,
    isMuted: false,
    seeks: 0,
  });
  #media: HTMLMediaElement | undefined;
  #frame = 0;
  #stopAtMs = Infinity;

  constructor(readonly durationMs: number) {}

  /** A ref callback for the `audio` or `video` element. */
  readonly attach: RefCallback<HTMLMediaElement> = (media) => {
    if (!media) return;
    const listening = new AbortController();
    const on = (type: keyof HTMLMediaElementEventMap, listener: () => void): void =>
      media.addEventListener(type, listener, { signal: listening.signal });

    this.#media = media;
    on('loadedmetadata', () => this.#restore(media));
    on('timeupdate', () => this.#readClock(media));
    on('play', () => {
      this.#update({ isPlaying: true });
      this.#tick(media);
    });
    on('pause', () => {
      // A failed load pauses too, but the user still wants it to play once it is mended.
      if (!media.error) this.#update({ isPlaying: false });
    });

    return () => {
      listening.abort();
      cancelAnimationFrame(this.#frame);
      this.#media = undefined;
    };
  };

  play(): void {
    // A failure to load is reported by the element's own error event.
    this.#media?.play().catch(() => undefined);
  }

  playSpan({ startMs, endMs }: TimeSpan): void {
    this.seek(startMs);
    this.#stopAtMs = endMs;
    this.play();
  }

  pause(): void {
    this.#stopAtMs = Infinity;
    this.#media?.pause();
    this.#update({ isPlaying: false });
  }

  toggle(): void {
    if (this.state.get().isPlaying) this.pause();
    else this.play();
  }

  seek(toMs: number): void {
    const positionMs = Math.min(Math.max(0, Math.round(toMs)), this.durationMs);
    this.#stopAtMs = Infinity;
    if (this.#media) this.#media.currentTime = positionMs / 1000;
    this.#update({ positionMs, seeks: this.state.get().seeks + 1 });
  }

  skip(byMs: number): void {
    this.seek(this.state.get().positionMs + byMs);
  }

  setSpeed(speed: number): void {
    if (this.#media) this.#media.playbackRate = speed;
    this.#update({ speed });
  }

  stepSpeed(steps: 1 | -1): void {
    const { speed } = this.state.get();
    this.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + steps] ?? speed);
  }

  toggleMute(): void {
    const isMuted = !this.state.get().isMuted;
    if (this.#media) this.#media.muted = isMuted;
    this.#update({ isMuted });
  }

  /** Loading an address resets the element, so this puts it back where the user was. */
  #restore(media: HTMLMediaElement): void {
    const { positionMs, speed, isMuted, isPlaying } = this.state.get();
    if (positionMs > 0) media.currentTime = positionMs / 1000;
    media.playbackRate = speed;
    media.muted = isMuted;
    if (isPlaying) this.play();
  }

  /** `timeupdate` comes four times a second, which would skip short words. */
  #tick(media: HTMLMediaElement): void {
    cancelAnimationFrame(this.#frame);
    this.#readClock(media);
    if (!media.paused) this.#frame = requestAnimationFrame(() => this.#tick(media));
  }

  #readClock(media: HTMLMediaElement): void {
    if (media.readyState === media.HAVE_NOTHING) return;
    const positionMs = Math.round(media.currentTime * 1000);
    this.#update({ positionMs });
    if (positionMs >= this.#stopAtMs) this.pause();
  }

  #update(change: Partial<PlaybackState>): void {
    this.state.set({ ...this.state.get(), ...change });
  }
}

let latest: { key: string; playback: Playback } | undefined;

function playbackFor(key: string, durationMs: number): Playback {
  if (latest?.key !== key || latest.playback.durationMs !== durationMs) {
    latest = { key, playback: new Playback(durationMs) };
  }
  return latest.playback;
}

/** A recording's playback. It keeps its place and speed when the user moves to another screen. */
export function usePlaybackOf(key: string, durationMs: number): Playback {
  const playback = useMemo(() => playbackFor(key, durationMs), [key, durationMs]);
  useEffect(() => () => playback.pause(), [playback]);
  return playback;
}

/** The state changes every frame. A component renders only when what it selects does. */
export function usePlayback<Value extends number | boolean | string>(
  { state }: Playback,
  select: (state: PlaybackState) => Value,
): Value {
  return useSyncExternalStore(state.subscribe, () => select(state.get()));
}
