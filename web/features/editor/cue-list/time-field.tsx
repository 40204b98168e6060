import { type KeyboardEvent, type ReactNode, type Ref, useState } from 'react';
import { toast } from 'sonner';
import { parseTime, timecode } from '#core/formats/timecode.ts';
import { momentOfTimecode, timecodeAt } from '#core/frames/timecode.ts';
import type { Frames } from '#core/transcript/model.ts';
import { isComposing } from '#web/shared/ui/commands.ts';

const HOUR_MS = 3_600_000;
const ARROW_MS = 100;

export const TIME_HINT = 'Type a time such as 1:23.450.';

/** A recording of under an hour has no use for the hours. */
export function showTime(ms: number, durationMs: number): string {
  return Math.max(ms, durationMs) < HOUR_MS ? timecode(ms).slice(3) : timecode(ms);
}

/** How times are shown and typed. Timecode can be typed wherever the frame rate is known. */
export interface Clock {
  durationMs: number;
  frames: Frames | undefined;
  prefersTimecode: boolean;
}

interface TimeFieldProps {
  ref?: Ref<HTMLInputElement>;
  label: string;
  ms: number;
  clock: Clock;
  tabIndex: number;
  onChange: (ms: number) => void;
  /** Enter or Escape has been pressed. */
  onDone: () => void;
}

export function TimeField({
  label,
  ms,
  clock: { durationMs, frames, prefersTimecode },
  onChange,
  onDone,
  ...input
}: TimeFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const showsTimecode = frames && prefersTimecode;
  const shown = showsTimecode ? timecodeAt(ms, frames) : showTime(ms, durationMs);
  const arrowMs = showsTimecode ? Math.round(1000 / frames.fps) : ARROW_MS;

  function commit(text: string, byMs = 0): void {
    setTyped(undefined);
    if (text === shown && byMs === 0) return;
    const parsed = (frames && momentOfTimecode(text, frames)) ?? parseTime(text);
    const hint = showsTimecode ? `Type a timecode from ${timecodeAt(0, frames)} on.` : TIME_HINT;
    if (parsed === undefined) toast.info(hint, { id: 'edit-refused' });
    else if (parsed + byMs !== ms) onChange(parsed + byMs);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const { key, altKey, currentTarget } = event;
    if (altKey || isComposing(event.nativeEvent)) return;
    if (key === 'ArrowUp' || key === 'ArrowDown') {
      event.preventDefault();
      commit(currentTarget.value, key === 'ArrowUp' ? arrowMs : -arrowMs);
    }
    if (key === 'Escape') currentTarget.value = shown;
    if (key === 'Escape' || key === 'Enter') {
      event.preventDefault();
      currentTarget.blur();
      onDone();
    }
  }

  return (
    <input
      aria-label={label}
      value={typed ?? shown}
      autoComplete="off"
      spellCheck={false}
      style={{ width: `${shown.length + 0.5}ch` }}
      className="h-6 rounded sm:h-5.5 px-1 text-xs text-muted tabular-nums -outline-offset-1 hover:bg-sunken focus:bg-surface focus:text-ink max-sm:focus:text-base"
      onChange={({ target }) => setTyped(target.value)}
      onBlur={({ target }) => commit(target.value)}
      onKeyDown={onKeyDown}
      {...input}
    />
  );
}
