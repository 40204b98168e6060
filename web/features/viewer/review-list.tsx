import { Check, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { FINDING_NAMES } from '#core/transcript/findings.ts';
import type { ReviewSpot } from '#core/transcript/model.ts';
import type { Playback } from '#web/product/player/playback.ts';
import { formatClock } from '#web/shared/lib/format.ts';
import { IconButton } from '#web/shared/ui/icon-button.tsx';

const REASONS: Record<ReviewSpot['kind'], string> = {
  'speech-without-words': 'Speech with no words',
  'repeated-phrase': 'A repeated phrase',
  'low-confidence': 'Uncertain words',
};

interface ReviewListProps {
  spots: readonly ReviewSpot[];
  playback: Playback;
  onChecked: (spot: ReviewSpot) => void;
}

export function ReviewList({ spots, playback, onChecked }: ReviewListProps): ReactNode {
  if (spots.length === 0) return null;

  function listenTo({ startMs }: ReviewSpot): void {
    playback.seek(startMs);
    playback.play();
  }

  return (
    <section aria-label="Worth a listen" className="card p-2">
      <h2 className="flex items-center gap-2 p-2 font-semibold">
        Worth a listen
        <span className="rounded-full bg-warning-soft px-2 text-xs leading-5 text-warning-ink">
          {spots.length}
        </span>
      </h2>
      <ul className="max-h-56 overflow-y-auto">
        {spots.map((spot) => (
          <li key={`${spot.kind} ${spot.startMs}`} className="flex">
            <button
              type="button"
              className="flex min-h-9 flex-1 items-center gap-2.5 rounded-md px-2 -outline-offset-2 hover:bg-sunken"
              onClick={() => listenTo(spot)}
            >
              <Play className="size-3.5 text-accent" />
              <span className="min-w-0 py-1.5 text-start">
                {spot.finding ? FINDING_NAMES[spot.finding] : REASONS[spot.kind]}
                {spot.text && <bdi className="line-clamp-2 text-xs text-muted">{spot.text}</bdi>}
              </span>
              <span className="ms-auto shrink-0 text-xs text-muted tabular-nums">
                {formatClock(spot.startMs)}–{formatClock(spot.endMs)}
              </span>
            </button>
            <IconButton
              label={`Mark ${formatClock(spot.startMs)} as checked`}
              icon={<Check />}
              className="-outline-offset-2"
              onClick={() => onChecked(spot)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
