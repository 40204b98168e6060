import {
  type PointerEvent,
  type ReactNode,
  useCallback,
  useEffect,
  useSyncExternalStore,
} from 'react';
import type { Peaks } from '#core/media/peaks.ts';
import { type Playback, usePlayback } from '#web/product/player/playback.ts';
import { indexStartedBy } from '#web/product/player/timeline.ts';
import type { Editor } from '../editor.ts';
import { useEditor } from '../use-editor.ts';
import { Ruler, Shots, Sound, Words } from './backdrop.tsx';
import { CueBlock } from './cue-block.tsx';
import { followPointer } from './follow-pointer.ts';
import { endOf, type Extent, type Scope } from './scope.ts';

const WHEEL_PIXELS_PER_ZOOM_STEP = 100;

function Playhead({ playback, extent }: { playback: Playback; extent: Extent }): ReactNode {
  const x = usePlayback(playback, ({ positionMs }) =>
    Math.round((positionMs - extent.startMs) / extent.msPerPixel),
  );
  return (
    <div
      className="pointer-events-none absolute inset-y-0 z-2 -ms-px w-0.5 bg-danger"
      style={{ transform: `translateX(${x}px)` }}
    />
  );
}

function momentAt(scope: Scope, element: Element, clientX: number): number {
  const { startMs, msPerPixel } = scope.extent.get();
  return startMs + (clientX - element.getBoundingClientRect().left) * msPerPixel;
}

/** Turns the page after a jump, and when playing runs off the edge, but not if the user has panned. */
function followPlayer(playback: Playback, scope: Scope): () => void {
  let before = playback.state.get();
  scope.show(before.positionMs);
  return playback.state.subscribe(() => {
    const now = playback.state.get();
    const extent = scope.extent.get();
    const wasInView = before.positionMs >= extent.startMs && before.positionMs <= endOf(extent);
    const hasJumped = now.seeks !== before.seeks || (now.isPlaying && !before.isPlaying);
    if (hasJumped || wasInView) scope.show(now.positionMs);
    before = now;
  });
}

interface WaveformProps {
  editor: Editor;
  scope: Scope;
  peaks: Peaks | undefined;
}

/** For the pointer. The list and the keys do all that it does, so screen readers are spared it. */
export function Waveform({ editor, scope, peaks }: WaveformProps): ReactNode {
  const { playback } = editor;
  const extent = useSyncExternalStore(scope.extent.subscribe, scope.extent.get);
  const cues = useEditor(editor, (each) => each.cues);
  const { reveal } = useEditor(editor, ({ view }) => view.get());
  const { range } = editor;

  useEffect(() => followPlayer(playback, scope), [playback, scope]);
  useEffect(() => {
    const { cue } = editor;
    const isBusy = playback.state.get().isPlaying || reveal?.pointedIn === 'waveform';
    if (cue && !isBusy) scope.show(cue.startMs, cue.endMs);
  }, [editor, playback, scope, reveal]);

  const attach = useCallback(
    (element: HTMLDivElement) => {
      function onWheel(event: WheelEvent): void {
        event.preventDefault();
        // A pinch on a touchpad arrives as the wheel with Control.
        if (!event.ctrlKey && !event.metaKey) scope.pan(event.deltaX + event.deltaY);
        else
          scope.zoom(
            -event.deltaY / WHEEL_PIXELS_PER_ZOOM_STEP,
            momentAt(scope, element, event.clientX),
          );
      }
      scope.resize(element.clientWidth);
      const observer = new ResizeObserver(() => scope.resize(element.clientWidth));
      observer.observe(element);
      element.addEventListener('wheel', onWheel, { passive: false });
      return () => {
        observer.disconnect();
        element.removeEventListener('wheel', onWheel);
      };
    },
    [scope],
  );

  function seekOrPan({ button, nativeEvent, currentTarget, clientX }: PointerEvent): void {
    if (button !== 0) return;
    const pressedMs = momentAt(scope, currentTarget, clientX);
    let panned = 0;
    followPointer(nativeEvent, {
      onClick: () => playback.seek(pressedMs),
      onMove(byPixels) {
        scope.pan(panned - byPixels);
        panned = byPixels;
      },
    });
  }

  const from = Math.max(
    0,
    cues.findIndex(({ endMs }) => endMs > extent.startMs),
  );
  const inView = cues.slice(from, indexStartedBy(cues, endOf(extent)) + 1);
  return (
    <div
      ref={attach}
      aria-hidden
      data-waveform
      className="relative h-[max(6.5rem,var(--waveform))] touch-none overflow-hidden select-none max-sm:h-22"
      onPointerDown={seekOrPan}
      // The keyboard stays in the list.
      onMouseDown={(event) => event.preventDefault()}
    >
      <Ruler extent={extent} />
      {peaks && <Sound peaks={peaks} extent={extent} />}
      <Words words={editor.session.transcript.words} extent={extent} />
      {inView.map((checked, offset) => {
        if (checked.endMs < extent.startMs) return null;
        const index = from + offset;
        const isSelected = index >= range.from && index < range.to;
        return (
          <CueBlock
            key={index}
            editor={editor}
            index={index}
            checked={checked}
            extent={extent}
            isSelected={isSelected}
          />
        );
      })}
      <Shots shotsMs={editor.session.transcript.frames?.shotsMs} extent={extent} />
      <Playhead playback={playback} extent={extent} />
    </div>
  );
}
