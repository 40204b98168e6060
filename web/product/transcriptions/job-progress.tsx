import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Transcription } from '#core/records/transcription.ts';
import { factLine, formatTimeLeft } from '#web/shared/lib/format.ts';
import { ProgressBar } from '#web/shared/ui/progress-bar.tsx';
import { stageOf } from './describe.ts';
import { PlaceInLine } from './place-in-line.tsx';

/** The stage of an active transcription and, once work has begun, how far along it is. */
export function JobProgress({ transcription }: { transcription: Transcription }): ReactNode {
  const { progress } = transcription;
  const stage = stageOf(transcription);
  const label = (
    <span className="flex items-center gap-1.5 font-medium whitespace-nowrap text-accent">
      <LoaderCircle className="size-3.5 animate-spin" />
      {stage}
    </span>
  );
  if (!progress || progress.stage === 'queued') {
    return (
      <div className="flex flex-wrap gap-x-3 text-xs">
        {label}
        {progress && <PlaceInLine id={transcription.id} />}
      </div>
    );
  }

  const timeLeft = progress.seconds_left !== null && formatTimeLeft(progress.seconds_left);
  return (
    <div className="flex w-full flex-col gap-1.5 text-xs">
      <div className="flex justify-between gap-3">
        {label}
        <span className="truncate text-muted tabular-nums">
          {factLine(`${Math.floor(progress.percent)}%`, timeLeft)}
        </span>
      </div>
      <ProgressBar label={stage} percent={progress.percent} />
    </div>
  );
}
