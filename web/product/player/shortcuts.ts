import type { Command } from '#web/shared/ui/commands.ts';
import type { Playback } from './playback.ts';

export const SKIP_MS = 5000;

/** The second keys for playing and going back also work in the middle of typing. */
export function playerCommands(playback: Playback): Command[] {
  return [
    { label: 'Play or pause', keys: ['Space', 'F4', 'K'], run: () => playback.toggle() },
    { label: 'Back 5 seconds', keys: ['ArrowLeft', 'F2', 'J'], run: () => playback.skip(-SKIP_MS) },
    { label: 'Forward 5 seconds', keys: ['ArrowRight', 'L'], run: () => playback.skip(SKIP_MS) },
    { label: 'Slower', keys: ['-', '<'], run: () => playback.stepSpeed(-1) },
    { label: 'Faster', keys: ['+', '>', '='], run: () => playback.stepSpeed(1) },
    { label: 'Mute or unmute', keys: ['M'], run: () => playback.toggleMute() },
  ];
}
