import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CheckedCue } from '#core/captions/checks.ts';
import { cellOf, isPlaced } from '#core/captions/placement.ts';
import { PROBLEM_WORDING } from '#core/captions/problem-wording.ts';
import type { CaptionPreset, Speaker } from '#core/transcript/model.ts';
import { SpeakerDot } from '#web/product/document/speakers.tsx';
import { nameOfCell } from '../style-menus.tsx';

const BADGE = 'rounded-full px-2 whitespace-nowrap';
const WARNING = `${BADGE} bg-warning-soft text-warning-ink`;

/** The ids of a cue's speakers, in the order in which they speak. */
export function voicesIn(checked: CheckedCue | undefined): string[] {
  return [...new Set(checked?.words.flatMap(({ speaker }) => speaker ?? []))];
}

interface CueNotesProps {
  checked: CheckedCue;
  preset: CaptionPreset;
  /** None where the cue above has the same one. */
  speakers: readonly Speaker[] | undefined;
  finding: string | undefined;
  /** Given where the cue's source has changed since it was written. */
  onUpToDate: (() => void) | undefined;
  tabIndex: number;
}

/** Who speaks, where the cue stands, and whatever is wrong with it. */
export function CueNotes({
  checked,
  preset,
  speakers = [],
  finding,
  onUpToDate,
  tabIndex,
}: CueNotesProps): ReactNode {
  const indices = voicesIn(checked)
    .map((voice) => speakers.findIndex(({ id }) => id === voice))
    .filter((index) => index >= 0);
  return (
    <p className="flex shrink-0 flex-wrap content-start justify-end gap-x-1.5 gap-y-0.5 text-xs/5 @2xl:w-32 @max-2xl:order-last @max-2xl:basis-full @max-2xl:empty:hidden">
      {indices.map((index) => (
        <span key={index} className="flex min-w-0 items-center gap-1.5 font-semibold">
          <SpeakerDot index={index} />
          <bdi className="truncate">{speakers[index]?.name}</bdi>
        </span>
      ))}
      {isPlaced(checked.cue) && (
        <span className={`${BADGE} bg-sunken text-muted`}>
          {nameOfCell(cellOf(checked.cue.placement))}
        </span>
      )}
      {finding && <span className={WARNING}>{finding}</span>}
      {onUpToDate && (
        <button
          type="button"
          title="Mark as up to date"
          tabIndex={tabIndex}
          className={`${WARNING} flex min-h-6 items-center gap-1`}
          onClick={onUpToDate}
        >
          Source changed
          <Check className="size-3!" />
        </button>
      )}
      {checked.problems.map((problem) => (
        <span key={problem} title={PROBLEM_WORDING[problem].rule(preset)} className={WARNING}>
          {PROBLEM_WORDING[problem].name}
        </span>
      ))}
    </p>
  );
}
