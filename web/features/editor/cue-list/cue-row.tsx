import { clsx } from 'clsx';
import { Pin } from 'lucide-react';
import { memo, type MouseEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { CheckedCue, Problem } from '#core/captions/checks.ts';
import { retimeCue } from '#core/edits/cues.ts';
import type { CaptionPreset, Speaker, TimeSpan } from '#core/transcript/model.ts';
import { markUpToDate } from '#core/versions/source-changes.ts';
import type { Tints } from '#web/product/document/use-find.ts';
import { ROW } from '../actions.ts';
import type { Editor, View } from '../editor.ts';
import type { Source } from '../use-source.ts';
import { CueNotes } from './cue-notes.tsx';
import { CueText } from './cue-text.tsx';
import { type Clock, TimeField } from './time-field.tsx';

const OVER = 'font-semibold text-warning-ink';

function Measures({ checked }: { checked: CheckedCue }): ReactNode {
  const { startMs, endMs, charactersPerSecond, problems } = checked;
  const has = (...kinds: Problem[]): boolean => kinds.some((kind) => problems.includes(kind));
  return (
    <div className="flex shrink-0 gap-x-3 text-end text-xs/6 text-muted tabular-nums max-sm:ms-auto sm:order-1 sm:w-15 sm:flex-col sm:leading-5.5">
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

interface CueRowProps {
  editor: Editor;
  index: number;
  count: number;
  checked: CheckedCue;
  preset: CaptionPreset;
  language: string;
  clock: Clock;
  speakers: readonly Speaker[];
  /** False where the cue above has the same one speaker. */
  namesSpeakers: boolean;
  /** `current` is the one cue that the keys act on, and `selected` any other in its range. */
  selection: 'current' | 'selected' | undefined;
  reveal: View['reveal'];
  isShowing: boolean;
  tints: Tints;
  /** What a script or a translation has left to be seen to here. */
  finding: string | undefined;
  /** In a version: what it was made from, and what that says here. */
  source: Source | undefined;
  sourceText: string | undefined;
}

export const CueRow = memo(function CueRow(props: CueRowProps): ReactNode {
  const { editor, index, count, checked, preset, language, clock } = props;
  const {
    speakers,
    namesSpeakers,
    selection,
    reveal,
    isShowing,
    tints,
    finding,
    source,
    sourceText,
  } = props;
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
      clock={clock}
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
        'border-s-3 border-b py-1 ps-1.5 pe-3 -outline-offset-2',
        selection && 'bg-accent-soft',
        isShowing ? 'border-s-brand' : 'border-s-transparent',
      )}
      onMouseDown={extendOnShift}
      onFocus={() => editor.ref.index !== index && editor.select(index, { pointedIn: 'list' })}
      onClick={({ shiftKey }) => !shiftKey && editor.select(index, { pointedIn: 'list' })}
    >
      <div className="flex gap-x-2 @max-2xl:flex-wrap">
        <div className="flex min-w-6 shrink-0 items-center gap-x-1 text-xs/6 text-muted tabular-nums max-sm:ps-2 sm:w-8 sm:leading-5.5 sm:flex-col sm:items-end">
          {index + 1}
          {checked.cue.handTimed && (
            <span
              role="img"
              aria-label="Timed by hand"
              title="Timed by hand"
              className="grid h-5.5 items-center"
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
        {source && (
          <p
            lang={source.transcript.language}
            dir="auto"
            className="min-w-0 flex-1 px-2 text-[0.8125rem]/5.5 text-muted max-sm:basis-full"
          >
            {sourceText}
          </p>
        )}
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
            className="flex w-7 shrink-0 flex-col text-end text-xs/6 text-muted tabular-nums sm:leading-5.5"
          >
            {checked.lineLengths.map((length, line) => (
              <span key={line} className={clsx(length > preset.maxLineLength && OVER)}>
                {length}
              </span>
            ))}
          </div>
        </div>
        <CueNotes
          checked={checked}
          preset={preset}
          speakers={namesSpeakers ? speakers : undefined}
          finding={finding}
          onUpToDate={
            source?.hasChangedUnder(checked)
              ? () =>
                  editor.attempt('Mark as up to date', (now) =>
                    markUpToDate(now, source.passages, checked.words),
                  )
              : undefined
          }
          tabIndex={tabIndex}
        />
      </div>
    </div>
  );
});
