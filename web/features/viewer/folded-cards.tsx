import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { Button } from '#web/shared/ui/button.tsx';

/** Cards beside the text. On a narrow screen they come above it, so there they fold away. */
export function FoldedCards({ children }: { children: ReactNode }): ReactNode {
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="ghost"
        size="small"
        icon={<ChevronDown className={clsx('transition-transform', isOpen && 'rotate-180')} />}
        aria-expanded={isOpen}
        aria-controls={id}
        className="-my-2 has-[+:empty]:hidden lg:hidden"
        onClick={() => setOpen(!isOpen)}
      >
        {isOpen ? 'Hide the tools' : 'More tools'}
      </Button>
      <div id={id} className={clsx('flex flex-col gap-4 empty:hidden', !isOpen && 'max-lg:hidden')}>
        {children}
      </div>
    </>
  );
}
