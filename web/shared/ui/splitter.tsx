import { clsx } from 'clsx';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useState } from 'react';
import { deviceStorage } from '#web/shared/lib/browser-storage.ts';

const KEY_STEP_PERCENT = 2;

interface Limits {
  least: number;
  usual: number;
  most: number;
}

/** The size of the pane after a splitter, in percent of the window. This device remembers it. */
export interface PaneSize extends Limits {
  percent: number;
  resize: (percent: number) => void;
}

export function usePaneSize(name: string, limits: Limits): PaneSize {
  const key = `pane-size.${name}`;
  const within = (size: number): number => Math.min(Math.max(size, limits.least), limits.most);
  const [percent, setPercent] = useState(() =>
    within(Number(deviceStorage.get(key)) || limits.usual),
  );
  function resize(wanted: number): void {
    setPercent(within(wanted));
    deviceStorage.set(key, String(within(wanted)));
  }
  return { ...limits, percent, resize };
}

interface SplitterProps {
  label: string;
  /** The way that its own line runs. */
  orientation: 'vertical' | 'horizontal';
  size: PaneSize;
  className?: string;
}

/** Is dragged, or moved with the arrow keys. A double click puts it back. */
export function Splitter({ label, orientation, size, className }: SplitterProps): ReactNode {
  const isVertical = orientation === 'vertical';
  const [grip, setGrip] = useState<number>();
  const placeOf = ({ clientX, clientY }: PointerEvent): number =>
    100 * (isVertical ? clientX / window.innerWidth : clientY / window.innerHeight);

  function onKeyDown(event: KeyboardEvent): void {
    const direction = (isVertical ? ['ArrowRight', 'ArrowLeft'] : ['ArrowDown', 'ArrowUp']).indexOf(
      event.key,
    );
    if (direction < 0) return;
    event.preventDefault();
    size.resize(size.percent + (direction === 0 ? -1 : 1) * KEY_STEP_PERCENT);
  }
  return (
    <div
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={orientation}
      aria-valuemin={size.least}
      aria-valuemax={size.most}
      aria-valuenow={Math.round(size.percent)}
      className={clsx(
        'group grid shrink-0 touch-none place-items-center rounded -outline-offset-2',
        isVertical ? 'w-3 cursor-col-resize' : 'h-3 cursor-row-resize',
        className,
      )}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        setGrip(size.percent + placeOf(event));
      }}
      onPointerMove={(event) => grip !== undefined && size.resize(grip - placeOf(event))}
      onLostPointerCapture={() => setGrip(undefined)}
      onDoubleClick={() => size.resize(size.usual)}
      onKeyDown={onKeyDown}
    >
      <span
        className={clsx(
          'rounded-full bg-line-strong/50 group-hover:bg-brand',
          isVertical ? 'h-8 w-1' : 'h-1 w-8',
        )}
      />
    </div>
  );
}
