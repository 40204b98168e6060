import { Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAreAutomationsOn } from '#web/product/automations/use-automations.ts';

/** For the dashboard's sidebar, where it joins the row above it. */
export function AutomationsLink(): ReactNode {
  if (!useAreAutomationsOn()) return null;
  return (
    <Link
      to="/automations"
      className="-mt-4 flex h-10 items-center gap-2.5 rounded-lg px-2.5 transition-colors hover:bg-sunken lg:h-8"
    >
      <Workflow className="text-muted" />
      Automations
    </Link>
  );
}
