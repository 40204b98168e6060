import { clsx } from 'clsx';
import { Smartphone } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { COVERED } from '#core/looks/frame.ts';

const percent = (share: number): string => `${100 * share}%`;
const AREA = 'absolute border-dashed border-white/70 bg-black/30';

/** Marks what the apps for short video draw over, with a button that hides the marks. */
export function PhoneGuides({ atFirst }: { atFirst: boolean }): ReactNode {
  const [isOn, setOn] = useState(atFirst);
  const [top, bottom] = [percent(COVERED.top), percent(COVERED.bottom)];
  return (
    <>
      {isOn && (
        <div data-guides className="pointer-events-none absolute inset-0">
          <div className={clsx(AREA, 'inset-x-0 top-0 border-b')} style={{ height: top }} />
          <div className={clsx(AREA, 'inset-x-0 bottom-0 border-t')} style={{ height: bottom }} />
          <div
            className={clsx(AREA, 'top-[45%] right-0 border-t border-l')}
            style={{ bottom, width: percent(COVERED.side) }}
          />
        </div>
      )}
      <button
        type="button"
        aria-label="Show what phone apps cover"
        title="Show what phone apps cover"
        aria-pressed={isOn}
        className="pointer-events-auto absolute end-2 bottom-2 rounded-lg bg-stage/70 p-2 text-white hover:bg-stage aria-pressed:bg-action"
        onClick={() => setOn(!isOn)}
      >
        <Smartphone />
      </button>
    </>
  );
}
