import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useProfile } from '#web/product/profile/use-profile.ts';
import { useMaintenanceNotice } from '#web/shared/site/site-state.ts';
import { PageLoading } from '#web/shared/ui/page-loading.tsx';
import { MaintenancePage } from './maintenance-page.tsx';

/** In maintenance, an admin gets the screen with a reminder, and anyone else the notice. */
export function MaintenanceGate({ children }: { children: ReactNode }): ReactNode {
  const notice = useMaintenanceNotice();
  const { profile, isLoading } = useProfile();
  if (notice !== undefined && !profile.is_admin) {
    return isLoading ? <PageLoading /> : <MaintenancePage notice={notice} />;
  }
  return (
    <>
      {notice !== undefined && (
        <p className="bg-warning-soft px-4 py-2 text-center text-warning-ink">
          Maintenance mode is on, so only admins can use the site.{' '}
          <Link to="/admin?tab=settings" className="font-medium underline">
            Settings
          </Link>
        </p>
      )}
      {children}
    </>
  );
}
