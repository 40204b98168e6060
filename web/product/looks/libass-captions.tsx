import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { excerpt } from '#core/clips/clip-captions.ts';
import type { ClipClock } from '#core/clips/clip-clock.ts';
import { withoutPlaceholders } from '#core/edits/placeholders.ts';
import { assWithLook, type LookedCaptions } from '#core/formats/write/ass-with-look.ts';
import { type Playback, usePlayback } from '../player/playback.ts';
import { CaptionRenderer } from './caption-renderer.ts';

/** Only the cues near the playhead are written out, so that a keystroke costs little in any file. */
const WINDOW_MS = 15_000;

export interface LibassCaptionsProps extends Omit<LookedCaptions, 'speakers' | 'alongside'> {
  playback: Playback;
  /** Where the captions are on a clip's clock. */
  clock?: ClipClock;
  onOutcome: (outcome: 'drawn' | 'failed') => void;
}

export default function LibassCaptions(props: LibassCaptionsProps): ReactNode {
  const { transcript, track, look, picture, playback, clock } = props;
  const { width, height } = picture;
  const host = useRef<HTMLDivElement>(null);
  const [renderer, setRenderer] = useState<CaptionRenderer>();
  const windowIndex = usePlayback(playback, ({ positionMs }) =>
    Math.floor((clock?.toClip(positionMs) ?? positionMs) / WINDOW_MS),
  );

  const script = useMemo(() => {
    const span = { startMs: (windowIndex - 1) * WINDOW_MS, endMs: (windowIndex + 2) * WINDOW_MS };
    const near = withoutPlaceholders(excerpt(transcript, track, span));
    return assWithLook({
      transcript: near,
      track: near.tracks[0] ?? track,
      look,
      picture: { width, height },
    });
  }, [transcript, track, look, width, height, windowIndex]);

  const tell = useEffectEvent(props.onOutcome);
  useEffect(() => {
    if (!host.current) return;
    const created = new CaptionRenderer(host.current);
    setRenderer(created);
    return () => created.destroy();
  }, []);

  useEffect(() => {
    const follow = (): void => {
      const { positionMs } = playback.state.get();
      renderer?.drawAt(clock?.toClip(positionMs) ?? positionMs);
    };
    follow();
    return playback.state.subscribe(follow);
  }, [renderer, playback, clock]);

  useEffect(() => {
    renderer?.show(script, { width, height }).then(
      () => tell('drawn'),
      () => tell('failed'),
    );
  }, [renderer, script, width, height]);

  return <div ref={host} className="contents" />;
}
