import { type ReactNode, useState } from 'react';
import { CheckField } from '#web/shared/ui/check-field.tsx';
import { canNotify, setWantsNotifications, wantsNotifications } from './notify-preference.ts';

export function NotifyField(): ReactNode {
  const [isOffered] = useState(canNotify);
  const [state, setState] = useState<'on' | 'off' | 'refused'>(() =>
    wantsNotifications() ? 'on' : 'off',
  );
  if (!isOffered) return null;

  async function change(isWanted: boolean): Promise<void> {
    setState(isWanted ? 'on' : 'off');
    await setWantsNotifications(isWanted);
    if (isWanted && !wantsNotifications()) setState('refused');
  }

  return (
    <div>
      <CheckField
        label="Notify me when a transcription ends"
        checked={state === 'on'}
        onChange={(isWanted) => void change(isWanted)}
      />
      {state === 'refused' && (
        <p role="alert" className="mt-1 ps-6.5 text-xs text-warning-ink">
          Your browser doesn't allow notifications from this site. Change that in its site settings.
        </p>
      )}
    </div>
  );
}
