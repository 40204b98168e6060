import { Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAreAutomationsOn } from '#web/product/automations/use-automations.ts';
import { SidebarLink } from '#web/shared/ui/sidebar-link.tsx';

/** For the dashboard's sidebar. */
export function AutomationsLink(): ReactNode {
  if (!useAreAutomationsOn()) return null;
  return (
    <SidebarLink to="/automations">
      <Workflow className="text-muted" />
      Automations
    </SidebarLink>
  );
}
