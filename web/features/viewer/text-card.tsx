import { clsx } from 'clsx';
import { Search } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { FindBar } from '#web/product/document/find-bar.tsx';
import type { Find } from '#web/product/document/use-find.ts';
import { Button } from '#web/shared/ui/button.tsx';
import type { Command } from '#web/shared/ui/commands.ts';

export function findCommand(find: Find): Command {
  return { label: 'Find', keys: ['Mod+F'], run: find.open };
}

interface TextCardProps extends ComponentProps<typeof FindBar> {
  /** A video stays at the top of a phone's screen, so there the bar has to scroll away. */
  isBelowVideo: boolean;
  before?: ReactNode;
  after?: ReactNode;
  /** About keys, so a touch screen doesn't show it. */
  hint?: ReactNode;
  children: ReactNode;
}

/** The card that holds the text, under a bar that stays in view. */
export function TextCard(props: TextCardProps): ReactNode {
  const { isBelowVideo, before, after, hint, children, ...findBar } = props;
  return (
    <div className="card">
      <div
        className={clsx('top-0 z-5 rounded-t-xl bg-surface', isBelowVideo ? 'lg:sticky' : 'sticky')}
      >
        <div className="flex items-center gap-1 border-b px-2.5 py-1.5">
          {before}
          <Button variant="ghost" size="small" icon={<Search />} onClick={findBar.find.open}>
            <span className="max-sm:sr-only">
              {findBar.replacing ? 'Find and replace' : 'Find'}
            </span>
          </Button>
          <div className="ms-auto flex items-center gap-1">{after}</div>
        </div>
        <FindBar {...findBar} />
      </div>
      {children}
      {hint && (
        <p className="sticky bottom-18 rounded-b-xl border-t bg-surface px-5 py-2 text-xs text-muted pointer-coarse:hidden sm:px-8">
          {hint}
        </p>
      )}
    </div>
  );
}
