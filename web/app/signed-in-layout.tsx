import { QueryClientProvider } from '@tanstack/react-query';
import { Tooltip } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { useMatch } from 'react-router-dom';
import { AccessReview } from '#web/features/account/access-review.tsx';
import { AccountMenu } from '#web/features/account/account-menu.tsx';
import { JobReports } from '#web/features/jobs/job-reports.tsx';
import { useAccountWatch } from '#web/features/live-updates/use-account-watch.ts';
import { useLiveUpdates } from '#web/features/live-updates/use-live-updates.ts';
import { MaintenanceGate } from '#web/features/maintenance/maintenance-gate.tsx';
import { useEndNotifications } from '#web/features/notifications/use-end-notifications.ts';
import { RecordingIndicator } from '#web/features/recording/recording-indicator.tsx';
import { RecordingProvider } from '#web/features/recording/recording-provider.tsx';
import {
  explainStaying,
  LeaveGuard,
  useOpenTranscript,
} from '#web/features/upload/leave-guard.tsx';
import { useStrayDrops } from '#web/features/upload/stray-drops.ts';
import {
  UploadProvider,
  useMustStay,
  useUploadQueue,
} from '#web/features/upload/upload-provider.tsx';
import { UploadTray } from '#web/features/upload/upload-tray.tsx';
import { useProfileUpkeep } from '#web/product/profile/use-profile.ts';
import { TrackerProvider } from '#web/product/transcriptions/tracker-provider.tsx';
import { UsageProvider } from '#web/product/usage/usage-provider.tsx';
import { createQueryClient } from '#web/shared/api/query-client.ts';
import type { User } from '#web/shared/auth/session.ts';
import { signOut } from '#web/shared/auth/sign-out.ts';
import { ButtonLink } from '#web/shared/ui/button.tsx';
import { PageFrame } from '#web/shared/ui/page-frame.tsx';
import { RequireAuth } from './require-auth.tsx';
import { ScreenOutlet } from './screen-outlet.tsx';

const TOOLTIP_DELAY_MS = 700;

function Providers({ user, children }: { user: User; children: ReactNode }): ReactNode {
  const [queries] = useState(createQueryClient);
  return (
    <QueryClientProvider client={queries}>
      <Tooltip.Provider delayDuration={TOOLTIP_DELAY_MS}>
        <TrackerProvider>
          <UsageProvider>
            <UploadProvider userId={user.id}>{children}</UploadProvider>
          </UsageProvider>
        </TrackerProvider>
      </Tooltip.Provider>
    </QueryClientProvider>
  );
}

function Frame({ user }: { user: User }): ReactNode {
  const mustStay = useMustStay();
  const queue = useUploadQueue();
  const isOnDashboard = useMatch('/dashboard') !== null;
  useProfileUpkeep();
  useLiveUpdates();
  useAccountWatch();
  useStrayDrops({ isOnDashboard });
  useEndNotifications(useOpenTranscript());

  const onSignOut = mustStay ? explainStaying : () => void signOut();
  const actions = (
    <>
      <RecordingIndicator />
      {!isOnDashboard && (
        <ButtonLink to="/dashboard" variant="ghost" className="max-sm:hidden">
          Dashboard
        </ButtonLink>
      )}
      <AccountMenu email={user.email} onSignOut={onSignOut} />
    </>
  );
  return (
    <RecordingProvider userId={user.id} upload={queue.add}>
      <PageFrame home="/dashboard" actions={actions}>
        <MaintenanceGate>
          <ScreenOutlet />
        </MaintenanceGate>
        <UploadTray />
        <LeaveGuard />
        <JobReports />
        <AccessReview />
      </PageFrame>
    </RecordingProvider>
  );
}

/** The key gives each user caches of their own, should another sign in on the same page. */
export default function SignedInLayout(): ReactNode {
  return (
    <RequireAuth>
      {(user) => (
        <Providers key={user.id} user={user}>
          <Frame user={user} />
        </Providers>
      )}
    </RequireAuth>
  );
}
