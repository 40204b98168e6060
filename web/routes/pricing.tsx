import type { ReactNode } from 'react';
import { PlanDetails } from '#web/features/billing/plan-details.tsx';
import { PriceList } from '#web/features/billing/price-list.tsx';
import { WithQueries } from '#web/shared/api/with-queries.tsx';
import { PageHead } from '#web/shared/site/page-head.tsx';
import { PageIntro } from '#web/shared/site/page-intro.tsx';

const LEAD =
  'Start for free, with no card. A paid plan takes more and longer files, and has priority in the queue.';

export default function PricingRoute(): ReactNode {
  return (
    <WithQueries>
      <PageHead path="/pricing" title="Pricing" description={LEAD} />
      <PageIntro title="Every feature, on every plan" lead={LEAD}>
        <PriceList />
      </PageIntro>
      <PlanDetails />
    </WithQueries>
  );
}
