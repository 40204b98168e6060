import { clsx } from 'clsx';
import { FolderTree } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { Button } from '#web/shared/ui/button.tsx';
import { FolderList } from './folder-list.tsx';
import { TagList } from './tag-list.tsx';

interface SidebarProps {
  switcher: ReactNode;
  /** The workspace's own tools, below its folders and tags. */
  children: ReactNode;
}

/** On a narrow screen it folds away behind a button, and does so again once something is chosen. */
export function Sidebar({ switcher, children }: SidebarProps): ReactNode {
  const navigationId = useId();
  const { key: visit } = useLocation();
  const [openedOnVisit, setOpenedOnVisit] = useState<string>();
  const isOpen = openedOnVisit === visit;

  return (
    <div className="flex flex-col gap-3">
      <div className="flex gap-2">
        {switcher}
        <Button
          icon={<FolderTree className="text-muted" />}
          aria-expanded={isOpen}
          aria-controls={navigationId}
          className="h-10 aria-expanded:bg-sunken lg:hidden"
          onClick={() => setOpenedOnVisit(isOpen ? undefined : visit)}
        >
          Browse
        </Button>
      </div>
      <nav
        id={navigationId}
        aria-label="Library"
        className={clsx('flex flex-col gap-4 max-lg:card max-lg:p-2', !isOpen && 'max-lg:hidden')}
      >
        <FolderList />
        <TagList />
        <div className="flex flex-col">{children}</div>
      </nav>
    </div>
  );
}
