import { ShieldX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { InboxTab } from '#web/features/admin/inbox-tab.tsx';
import { SelfCheckTab } from '#web/features/admin/self-check-tab.tsx';
import { SettingsTab } from '#web/features/admin/settings-tab.tsx';
import { UsersTab } from '#web/features/admin/users-tab.tsx';
import { WorkTab } from '#web/features/admin/work-tab.tsx';
import { useProfile } from '#web/product/profile/use-profile.ts';
import { useSiteFact } from '#web/shared/site/site-state.ts';
import { EmptyState } from '#web/shared/ui/empty-state.tsx';
import { PageLoading } from '#web/shared/ui/page-loading.tsx';
import { TabLinks } from '#web/shared/ui/tab-links.tsx';
import { TitledPage } from '#web/shared/ui/titled-page.tsx';

const TABS = [
  { id: 'users', label: 'Users', Tab: UsersTab },
  { id: 'inbox', label: 'Inbox', Tab: InboxTab },
  { id: 'jobs', label: 'Jobs', Tab: WorkTab },
  { id: 'settings', label: 'Settings', Tab: SettingsTab },
  { id: 'self-check', label: 'Self-check', Tab: SelfCheckTab },
] as const;

export default function AdminRoute(): ReactNode {
  const { profile, isLoading } = useProfile();
  const [query] = useSearchParams();
  const isPrivate = useSiteFact('isPrivate');
  const tabs = TABS.filter(({ id }) => !isPrivate || id !== 'inbox');
  const open = tabs.find(({ id }) => id === query.get('tab')) ?? TABS[0];

  if (isLoading) return <PageLoading />;
  if (!profile.is_admin) {
    return (
      <EmptyState icon={ShieldX} heading="h1" title="For admins only">
        Your account isn't an admin of this site.
      </EmptyState>
    );
  }
  return (
    <TitledPage title="Admin">
      <TabLinks label="Admin" tabs={tabs} openId={open.id} />
      <open.Tab />
    </TitledPage>
  );
}
