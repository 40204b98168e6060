import { clsx } from 'clsx';
import { Pin } from 'lucide-react';
import { memo, type MouseEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { CheckedCue, Problem } from '#core/captions/checks.ts';
import { retimeCue } from '#core/edits/cues.ts';
import type { CaptionPreset, Speaker, TimeSpan } from '#core/transcript/model.ts';
import { SpeakerDot } from '#web/product/document/speakers.tsx';
import type { Tints } from '#web/product/document/use-find.ts';
import { ROW } from '../actions.ts';
import type { Editor, View } from '../editor.ts';
import { PROBLEM_WORDING } from '../problems.ts';
import { CueText } from './cue-text.tsx';
import { TimeField } from './time-field.tsx';

const OVER = 'font-semibold text-warning-ink';

function Measures({ checked }: { checked: CheckedCue }): ReactNode {
  const { startMs, endMs, charactersPerSecond, problems } = checked;
  const has = (...kinds: Problem[]): boolean => kinds.some((kind) => problems.includes(kind));
  return (
    <div className="flex shrink-0 gap-x-3 text-end text-xs/6 text-muted tabular-nums max-sm:ms-auto sm:order-last sm:w-15 sm:flex-col">
      <span className={clsx(has('brief', 'long') && OVER)}>
        {((endMs - startMs) / 1000).toFixed(2)} s
      </span>
      <span title="Characters a second" className={clsx(has('speed') && OVER)}>
        {/* Rounded up, so that a cue which is too fast never shows the limit itself. */}
        {(Math.ceil(charactersPerSecond * 10) / 10).toFixed(1)} cps
      </span>
    </div>
  );
}

/** The ids of a cue's speakers, in the order in which they speak. */
export function voicesIn(checked: CheckedCue | undefined): string[] {
  return [...new Set(checked?.words.flatMap(({ speaker }) => speaker ?? []))];
}

function SpeakerNames({ checked, speakers }: Pick<CueRowProps, 'checked' | 'speakers'>): ReactNode {
  const indices = voicesIn(checked).map((voice) => speakers.findIndex(({ id }) => id === voice));
  return (
    <p className="flex gap-3 ps-2 text-xs/5 font-semibold empty:hidden">
      {indices.map(
        (index) =>
          index >= 0 && (
            <span key={index} className="flex min-w-0 items-center gap-1.5">
              <SpeakerDot index={index} />
              <bdi className="truncate">{speakers[index]?.name}</bdi>
            </span>
          ),
      )}
    </p>
  );
}

interface CueRowProps {
  editor: Editor;
  index: number;
  count: number;
  checked: CheckedCue;
  preset: CaptionPreset;
  language: string;
  durationMs: number;
  speakers: readonly Speaker[];
  /** False where the cue above has the same one speaker. */
  namesSpeakers: boolean;
  /** `current` is the one cue that the keys act on, and `selected` any other in its range. */
  selection: 'current' | 'selected' | undefined;
  reveal: View['reveal'];
  isShowing: boolean;
  tints: Tints;
}

export const CueRow = memo(function CueRow(props: CueRowProps): ReactNode {
  const { editor, index, count, checked, preset, language, durationMs } = props;
  const { speakers, namesSpeakers, selection, reveal, isShowing, tints } = props;
  const row = useRef<HTMLDivElement>(null);
  const start = useRef<HTMLInputElement>(null);
  const text = useRef<HTMLTextAreaElement>(null);

  useLayoutEffect(() => {
    const focus = reveal?.focus;
    if (!focus) return;
    ({ row, start, text })[focus.on].current?.focus({ preventScroll: true });
    if (focus.on === 'start') start.current?.select();
    if (focus.on !== 'text' || !text.current) return;
    const { length } = text.current.value;
    const caret = focus.caret === undefined ? undefined : Math.min(focus.caret, length);
    text.current.setSelectionRange(caret ?? 0, caret ?? length);
  }, [reveal]);

  function extendOnShift(event: MouseEvent): void {
    if (!event.shiftKey || selection === 'current') return;
    event.preventDefault();
    editor.select(index, { extend: true, focus: ROW });
  }

  const tabIndex = selection === 'current' ? 0 : -1;
  const timeField = (edge: keyof TimeSpan, name: string): ReactNode => (
    <TimeField
      ref={edge === 'startMs' ? start : undefined}
      label={`${name} of cue ${index + 1}`}
      ms={checked[edge]}
      durationMs={durationMs}
      tabIndex={tabIndex}
      onChange={(ms) =>
        editor.attempt('Retime', (now) =>
          retimeCue(now, { trackId: editor.track.id, index }, { [edge]: ms }),
        )
      }
      onDone={() => editor.select(index, { focus: ROW })}
    />
  );

  return (
    <div
      ref={row}
      role="listitem"
      aria-label={`Cue ${index + 1}`}
      aria-posinset={index + 1}
      aria-setsize={count}
      aria-current={selection === 'current' || undefined}
      tabIndex={tabIndex}
      className={clsx(
        'border-s-3 border-b py-1.5 ps-1.5 pe-3 -outline-offset-2',
        selection && 'bg-accent-soft',
        isShowing ? 'border-s-brand' : 'border-s-transparent',
      )}
      onMouseDown={extendOnShift}
      onFocus={() => editor.ref.index !== index && editor.select(index, { pointedIn: 'list' })}
      onClick={({ shiftKey }) => !shiftKey && editor.select(index, { pointedIn: 'list' })}
    >
      {namesSpeakers && <SpeakerNames checked={checked} speakers={speakers} />}
      <div className="flex gap-x-2 max-sm:flex-wrap">
        <div className="flex min-w-6 shrink-0 items-center gap-x-1 text-xs/6 text-muted tabular-nums max-sm:ps-2 sm:w-10 sm:flex-col sm:items-end">
          {index + 1}
          {checked.cue.handTimed && (
            <span
              role="img"
              aria-label="Timed by hand"
              title="Timed by hand"
              className="grid h-6 items-center"
            >
              <Pin className="size-3!" />
            </span>
          )}
        </div>
        <div className="flex shrink-0 sm:flex-col">
          {timeField('startMs', 'Start')}
          {timeField('endMs', 'End')}
        </div>
        <Measures checked={checked} />
        <div className="flex min-w-0 flex-1 gap-1 max-sm:basis-full">
          <CueText
            ref={text}
            editor={editor}
            index={index}
            checked={checked}
            language={language}
            tints={tints}
            tabIndex={tabIndex}
          />
          <div
            title="Characters in each line"
            className="flex w-7 shrink-0 flex-col text-end text-xs/6 text-muted tabular-nums"
          >
            {checked.lineLengths.map((length, line) => (
              <span key={line} className={clsx(length > preset.maxLineLength && OVER)}>
                {length}
              </span>
            ))}
          </div>
        </div>
      </div>
      {checked.problems.length > 0 && (
        <p className="flex flex-wrap justify-end gap-1 pt-0.5">
          {checked.problems.map((problem) => (
            <span
              key={problem}
              title={PROBLEM_WORDING[problem].rule(preset)}
              className="rounded-full bg-warning-soft px-2 text-xs/5 text-warning-ink"
            >
              {PROBLEM_WORDING[problem].name}
            </span>
          ))}
        </p>
      )}
    </div>
  );
});
