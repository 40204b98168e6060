import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { DataSection } from '#web/features/account/data-section.tsx';
import { DefaultsSection } from '#web/features/account/defaults-section.tsx';
import { ProfileSection } from '#web/features/account/profile-section.tsx';
import { UsageMeters } from '#web/features/account/usage-card.tsx';
import { SecuritySection } from '#web/features/auth/security-section.tsx';
import { PlanSection } from '#web/features/billing/plan-section.tsx';
import { deleteRecordingsOf } from '#web/features/recording/backup/database.ts';
import { useProfile } from '#web/product/profile/use-profile.ts';
import { useSiteFact } from '#web/shared/site/site-state.ts';
import { Callout } from '#web/shared/ui/callout.tsx';
import { PageLoading } from '#web/shared/ui/page-loading.tsx';
import { Section } from '#web/shared/ui/section.tsx';
import { TitledPage } from '#web/shared/ui/titled-page.tsx';

export default function AccountSettingsRoute(): ReactNode {
  const { profile, isLoading, isDefault } = useProfile();
  const isPrivate = useSiteFact('isPrivate');
  if (isLoading) return <PageLoading />;

  const history = (
    <Link to="/credit-history" className="link">
      Credit history
    </Link>
  );
  return (
    // The key starts the forms afresh if the real profile arrives after all.
    <TitledPage key={String(isDefault)} title="Account settings">
      {isDefault && (
        <Callout tone="warning">Your profile could not be loaded, so these are defaults.</Callout>
      )}
      {/* A subscription from before the site was private can still be ended. */}
      {(!isPrivate || profile.auto_renew) && <PlanSection profile={profile} />}
      {!isPrivate && (
        <Section title="Usage" description={history}>
          <UsageMeters />
        </Section>
      )}
      <ProfileSection profile={profile} />
      <DefaultsSection profile={profile} />
      <SecuritySection email={profile.email} />
      <DataSection forgetRecordings={deleteRecordingsOf} />
    </TitledPage>
  );
}
