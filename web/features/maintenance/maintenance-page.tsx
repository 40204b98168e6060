import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { checkSiteState } from '#web/shared/site/site-state.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { EmptyState } from '#web/shared/ui/empty-state.tsx';
import { PageTitle } from '#web/shared/ui/page-title.tsx';

export function MaintenancePage({ notice }: { notice: string }): ReactNode {
  const checkAgain = <Button onClick={() => void checkSiteState()}>Check again</Button>;
  return (
    <>
      <PageTitle>Maintenance</PageTitle>
      <EmptyState icon={Wrench} heading="h1" title="Down for maintenance" actions={checkAgain}>
        {notice || 'Cuewright will be back soon. Transcriptions that have started will finish.'}
      </EmptyState>
    </>
  );
}
