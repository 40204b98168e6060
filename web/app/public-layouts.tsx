import { type ReactNode, Suspense } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { MaintenancePage } from '#web/features/maintenance/maintenance-page.tsx';
import { LegalFooter, SiteFooter } from '#web/features/site-frame/footers.tsx';
import { SiteMenu, SiteNavigation } from '#web/features/site-frame/navigation.tsx';
import { useScrollDepth } from '#web/features/site-frame/use-scroll-depth.ts';
import { WayIn } from '#web/features/site-frame/way-in.tsx';
import { useMaintenanceNotice, useSiteFact } from '#web/shared/site/site-state.ts';
import { PageFrame } from '#web/shared/ui/page-frame.tsx';
import { PageLoading } from '#web/shared/ui/page-loading.tsx';
import { lazyScreen } from './lazy-screen.tsx';
import { ScreenOutlet } from './screen-outlet.tsx';

const WaitingFilesNotice = lazyScreen(() => import('#web/features/upload/landing/notice.tsx'));

/** An admin has to be able to sign in, in order to end maintenance. */
const OPEN_IN_MAINTENANCE = ['/signin', '/auth', '/forgot-password', '/reset-password'];

function PublicScreen({ notice }: { notice: string | undefined }): ReactNode {
  const { pathname } = useLocation();
  const isClosed = notice !== undefined && !OPEN_IN_MAINTENANCE.includes(pathname);
  return isClosed ? <MaintenancePage notice={notice} /> : <ScreenOutlet />;
}

/** Any other page waits to hear that the site is public, so that a private one never flashes it. */
function wasPrerendered(): boolean {
  return import.meta.env.SSR || document.querySelector('[data-prerendered]') !== null;
}

function WhenKnown({ children }: { children: ReactNode }): ReactNode {
  return useSiteFact('isKnown') ? children : <PageLoading />;
}

/** For the pages that present the product. On a private site, each of them leads to the app. */
export function SiteLayout(): ReactNode {
  useScrollDepth();
  const notice = useMaintenanceNotice();
  if (useSiteFact('isPrivate')) return <Navigate to="/dashboard" replace />;

  const actions = (
    <>
      <WayIn offersSignUp />
      <SiteMenu />
    </>
  );
  const page = (
    <PageFrame home="/" navigation={<SiteNavigation />} actions={actions} footer={<SiteFooter />}>
      <PublicScreen notice={notice} />
    </PageFrame>
  );
  return wasPrerendered() ? page : <WhenKnown>{page}</WhenKnown>;
}

/** For public pages with one task, such as signing in or reading a shared transcript. */
export function PlainLayout(): ReactNode {
  const notice = useMaintenanceNotice();
  const isPrivate = useSiteFact('isPrivate');
  return (
    <PageFrame home="/" actions={<WayIn />} footer={!isPrivate && <LegalFooter />}>
      <Suspense>
        <WaitingFilesNotice />
      </Suspense>
      <PublicScreen notice={notice} />
    </PageFrame>
  );
}
