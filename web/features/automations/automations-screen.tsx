import { Lock, PowerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { canEdit } from '#core/records/roles.ts';
import type { Workspace } from '#core/records/workspace.ts';
import { useAutomationsSwitch } from '#web/product/automations/use-automations.ts';
import { useCurrentWorkspace } from '#web/product/workspaces/use-current-workspace.ts';
import { ButtonLink } from '#web/shared/ui/button.tsx';
import { EmptyState, ErrorState } from '#web/shared/ui/empty-state.tsx';
import { PageLoading } from '#web/shared/ui/page-loading.tsx';
import { PageTitle } from '#web/shared/ui/page-title.tsx';
import { TitledPage } from '#web/shared/ui/titled-page.tsx';

function SwitchedOff(): ReactNode {
  const back = <ButtonLink to="/dashboard">Back to your transcriptions</ButtonLink>;
  return (
    <EmptyState icon={PowerOff} heading="h1" title="Automations are switched off" actions={back}>
      <PageTitle>Automations</PageTitle>
      An admin of this site can switch them on. Any that you have made are kept.
    </EmptyState>
  );
}

function ForEditors(): ReactNode {
  const back = <ButtonLink to="/dashboard">Back to the transcriptions</ButtonLink>;
  return (
    <EmptyState icon={Lock} heading="h1" title="Automations are for editors" actions={back}>
      <PageTitle>Automations</PageTitle>
      This workspace's owner can change your role.
    </EmptyState>
  );
}

/** Stands in for a whole screen until automations are known to be on, and the workspace is known. */
export function AutomationsScreen(props: {
  children: (workspace: Workspace) => ReactNode;
}): ReactNode {
  const isOn = useAutomationsSwitch();
  const workspace = useCurrentWorkspace();
  if (isOn.data === false) return <SwitchedOff />;
  if (workspace.data && !canEdit(workspace.data.role)) return <ForEditors />;
  if (isOn.data && workspace.data) return props.children(workspace.data);

  const failed = [isOn, workspace].find(({ error }) => error);
  if (!failed) return <PageLoading />;
  const title = 'Automations could not be loaded';
  return <ErrorState heading="h1" title={title} error={failed.error} onRetry={failed.refetch} />;
}

const TABS = [
  { to: '/automations', label: 'Automations' },
  { to: '/automation-history', label: 'History' },
];

interface TabbedPageProps {
  title: string;
  switcher: ReactNode;
  children: ReactNode;
}

export function TabbedPage({ title, switcher, children }: TabbedPageProps): ReactNode {
  return (
    <TitledPage title={title} action={<div className="w-full sm:w-60">{switcher}</div>}>
      <nav aria-label="Automations" className="-mt-4 -mb-2 flex gap-6 border-b">
        {TABS.map(({ to, label }) => (
          <NavLink
            key={to}
            to={to}
            className="-mb-px border-b-2 border-transparent py-2.5 font-medium text-muted hover:text-ink aria-[current]:border-brand aria-[current]:text-ink"
          >
            {label}
          </NavLink>
        ))}
      </nav>
      {children}
    </TitledPage>
  );
}
