import type { ReactNode } from 'react';
import { renderCues } from '#core/captions/render-cues.ts';
import type { Transcript } from '#core/transcript/model.ts';
import { countOf, factLine, formatClock } from '#web/shared/lib/format.ts';
import { Callout } from '#web/shared/ui/callout.tsx';

const PREVIEWED_LINES = 3;
const CUES_SEARCHED = 300;

/** Lines with letters beyond ASCII come first, since only they show whether the encoding is right. */
function previewOf(file: Transcript): string[] {
  const [track] = file.tracks;
  const cues = renderCues(file, track && { ...track, cues: track.cues.slice(0, CUES_SEARCHED) });
  const lines = cues.flatMap((cue) => cue.lines);
  const telling = lines.filter((line) => /\P{ASCII}/u.test(line));
  return [...new Set([...telling, ...lines])].slice(0, PREVIEWED_LINES);
}

export function ImportFindings({
  file,
  durationMs,
}: {
  file: Transcript;
  durationMs: number;
}): ReactNode {
  const cues = file.tracks[0]?.cues ?? [];
  const late = cues.filter((cue) => cue.endMs > durationMs).length;
  return (
    <div className="flex flex-col gap-2">
      <figure aria-label="Preview" className="rounded-lg border bg-canvas px-3.5 py-3">
        <figcaption className="mb-1 text-xs text-muted">
          {factLine(
            countOf(cues.length, 'cue'),
            countOf(file.words.length, 'word'),
            formatClock(file.durationMs),
          )}
        </figcaption>
        {previewOf(file).map((line) => (
          <p key={line} dir="auto" className="truncate">
            {line}
          </p>
        ))}
      </figure>
      {file.notices.map(({ code, message }) => (
        <Callout key={code} tone="warning">
          {message}
        </Callout>
      ))}
      {late > 0 && (
        <Callout tone="warning">
          The recording ends before {countOf(late, 'cue')} of this file. Shift or stretch them
          afterwards.
        </Callout>
      )}
    </div>
  );
}
