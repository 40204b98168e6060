import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

export const SIDEBAR_ROW =
  'flex h-10 items-center gap-2.5 rounded-lg px-2.5 transition-colors hover:bg-sunken lg:h-8';

export function SidebarLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Link to={to} className={SIDEBAR_ROW}>
      {children}
    </Link>
  );
}
