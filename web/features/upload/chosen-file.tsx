import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatBytes } from '#core/files/sizes.ts';
import { factLine, formatClock } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { PlansLink } from '#web/shared/ui/plans-link.tsx';

interface ChosenFileProps {
  file: File;
  seconds: number | undefined;
  /** Why it will be left out. */
  problem: string | undefined;
  /** Given where the problem rests on the browser's guess, which is wrong for some files. */
  onInsist: (() => void) | undefined;
  onRemove: () => void;
}

export function ChosenFile(props: ChosenFileProps): ReactNode {
  const { file, seconds, problem, onInsist, onRemove } = props;
  return (
    <li className="flex items-center gap-2 py-2 ps-3.5 pe-1.5">
      <div className="min-w-0 flex-1">
        <p className="truncate font-medium">
          <bdi>{file.name}</bdi>
        </p>
        <p className="text-xs leading-5 text-muted">
          {factLine(formatBytes(file.size), seconds !== undefined && formatClock(seconds * 1000))}
        </p>
        {problem && (
          <p className="text-xs text-danger-ink">
            {problem}
            <PlansLink after={problem} />
            {onInsist && (
              <button type="button" className="ms-2 font-medium underline" onClick={onInsist}>
                It’s shorter than that
              </button>
            )}
          </p>
        )}
      </div>
      <Button variant="ghost" size="icon" aria-label={`Remove ${file.name}`} onClick={onRemove}>
        <X />
      </Button>
    </li>
  );
}
