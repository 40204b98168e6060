import { clsx } from 'clsx';
import { PanelTopClose, PanelTopOpen } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { IconButton } from '#web/shared/ui/icon-button.tsx';

/** Cards beside the text. On a narrow screen they come above it, so there they fold away. */
export function FoldedCards({
  downloads,
  children,
}: {
  downloads: ReactNode;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <div className="flex gap-2 has-[+:empty]:*:last:hidden lg:*:flex-1">
        {downloads}
        <IconButton
          label={isOpen ? 'Hide the tools' : 'More tools'}
          variant="secondary"
          icon={isOpen ? <PanelTopClose /> : <PanelTopOpen className="text-muted" />}
          aria-expanded={isOpen}
          aria-controls={id}
          className="lg:hidden"
          onClick={() => setOpen(!isOpen)}
        />
      </div>
      <div id={id} className={clsx('flex flex-col gap-4 empty:hidden', !isOpen && 'max-lg:hidden')}>
        {children}
      </div>
    </>
  );
}
