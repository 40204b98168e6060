import { clsx } from 'clsx';
import { memo, type PointerEvent, type ReactNode } from 'react';
import type { CheckedCue } from '#core/captions/checks.ts';
import { retimeCue } from '#core/edits/cues.ts';
import { joinWords } from '#core/transcript/text.ts';
import type { Editor } from '../editor.ts';
import { placeOf } from './backdrop.tsx';
import { draggedTimes, type Grip } from './drag.ts';
import { followPointer } from './follow-pointer.ts';
import type { Extent } from './scope.ts';

const SNAP_PIXELS = 7;

const EDGE =
  'absolute inset-y-0 w-2.5 max-w-1/3 cursor-ew-resize hover:bg-brand/35 pointer-coarse:w-5';

interface CueBlockProps {
  editor: Editor;
  index: number;
  checked: CheckedCue;
  extent: Extent;
  isSelected: boolean;
}

/** A cue on the waveform. Its edges are dragged to retime it, and its label to move it whole. */
export const CueBlock = memo(function CueBlock(props: CueBlockProps): ReactNode {
  const { editor, index, checked, extent, isSelected } = props;
  const { session } = editor;

  function hold(grip: Grip, event: PointerEvent): void {
    if (event.button !== 0) return;
    event.stopPropagation();
    editor.point(index);

    const { track } = editor;
    const gesture = { label: grip === 'body' ? 'Move' : 'Retime' };
    followPointer(event.nativeEvent, {
      onMove(byPixels, { altKey }) {
        const snapMs = altKey ? 0 : SNAP_PIXELS * extent.msPerPixel;
        const drag = { index, grip, byMs: byPixels * extent.msPerPixel, snapMs };
        session.update(gesture, (start) =>
          retimeCue(start, { trackId: track.id, index }, draggedTimes(start, track, drag)),
        );
      },
      onDrop: () => session.endGesture(),
      onCancel: () => session.cancelGesture(),
      onClick: () => editor.playback.seek(checked[grip === 'body' ? 'startMs' : grip]),
    });
  }

  const hasProblem = checked.problems.length > 0;
  const calmLabel = hasProblem ? 'bg-warning-soft text-warning-ink' : 'bg-accent-soft text-accent';
  return (
    <div
      data-cue={index + 1}
      className={clsx(
        'absolute top-5 bottom-5 overflow-hidden rounded-md border max-sm:bottom-0',
        hasProblem ? 'border-warning bg-warning/8' : 'border-brand/45 bg-brand/6',
        isSelected && 'z-1 bg-brand/15 ring-2 ring-brand',
      )}
      style={placeOf(checked, extent)}
      onPointerDown={({ button }) => button === 0 && editor.point(index)}
      onDoubleClick={() => editor.select(index, { focus: { on: 'text', caret: Infinity } })}
    >
      <p
        dir="auto"
        className={clsx(
          'cursor-grab truncate px-2 text-xs/5.5',
          isSelected ? 'bg-action text-white' : calmLabel,
        )}
        onPointerDown={(event) => hold('body', event)}
      >
        {joinWords(checked.words)}
      </p>
      <div
        data-edge="start"
        className={clsx(EDGE, 'left-0')}
        onPointerDown={(event) => hold('startMs', event)}
      />
      <div
        data-edge="end"
        className={clsx(EDGE, 'right-0')}
        onPointerDown={(event) => hold('endMs', event)}
      />
    </div>
  );
});
