import { clsx } from 'clsx';
import { Pause, Play, RotateCcw, RotateCw, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Peaks } from '#core/media/peaks.ts';
import { formatClock } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { IconButton } from '#web/shared/ui/icon-button.tsx';
import { Menu, MenuChoice } from '#web/shared/ui/menu.tsx';
import { type Playback, SPEEDS, usePlayback } from './playback.ts';
import { SeekBar } from './seek-bar.tsx';
import { SKIP_MS } from './shortcuts.ts';

const SPEED_OPTIONS = SPEEDS.map((value) => ({ value, label: `${value}×` }));

function Clock({ playback }: { playback: Playback }): ReactNode {
  const seconds = usePlayback(playback, ({ positionMs }) => Math.floor(positionMs / 1000));
  return (
    <p className="px-1.5 text-xs whitespace-nowrap text-muted tabular-nums">
      <span className="font-medium text-ink">{formatClock(seconds * 1000)}</span>
      <span className="max-sm:hidden"> / {formatClock(playback.durationMs)}</span>
    </p>
  );
}

interface PlayerBarProps {
  playback: Playback;
  peaks: Peaks | undefined;
  className: string;
  /** More buttons, at its end. */
  children: ReactNode;
}

export function PlayerBar({ playback, peaks, className, children }: PlayerBarProps): ReactNode {
  const isPlaying = usePlayback(playback, (state) => state.isPlaying);
  const isMuted = usePlayback(playback, (state) => state.isMuted);
  const speed = usePlayback(playback, (state) => state.speed);

  return (
    <section aria-label="Player" className={clsx('flex items-center gap-1 sm:gap-2', className)}>
      <IconButton
        label="Back 5 seconds"
        icon={<RotateCcw />}
        className="max-sm:hidden"
        onClick={() => playback.skip(-SKIP_MS)}
      />
      <IconButton
        label={isPlaying ? 'Pause' : 'Play'}
        variant="primary"
        size="round"
        icon={isPlaying ? <Pause fill="currentColor" /> : <Play fill="currentColor" />}
        onClick={() => playback.toggle()}
      />
      <IconButton
        label="Forward 5 seconds"
        icon={<RotateCw />}
        className="max-sm:hidden"
        onClick={() => playback.skip(SKIP_MS)}
      />
      <Clock playback={playback} />
      <SeekBar playback={playback} peaks={peaks} />
      <Menu
        trigger={
          <Button variant="ghost" size="small" aria-label={`Speed: ${speed}×`} className="w-12">
            {speed}×
          </Button>
        }
      >
        <MenuChoice
          options={SPEED_OPTIONS}
          value={speed}
          onChange={(next) => playback.setSpeed(next)}
        />
      </Menu>
      <IconButton
        label={isMuted ? 'Unmute' : 'Mute'}
        icon={isMuted ? <VolumeX /> : <Volume2 />}
        className="max-sm:hidden"
        onClick={() => playback.toggleMute()}
      />
      {children}
    </section>
  );
}
