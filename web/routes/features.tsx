import type { ReactNode } from 'react';
import { Directory } from '#web/features/landing/directory.tsx';
import { Tour } from '#web/features/tour/tour.tsx';
import { ClosingCall } from '#web/shared/site/closing-call.tsx';
import { PageHead } from '#web/shared/site/page-head.tsx';
import { PageIntro } from '#web/shared/site/page-intro.tsx';

const LEAD =
  'Transcribe a recording, correct it, lay out its captions and send them on, with nothing to install.';

export default function FeaturesRoute(): ReactNode {
  return (
    <>
      <PageHead path="/features" title="Features" description={LEAD} />
      <PageIntro title="Everything between a recording and its captions" lead={LEAD} />
      <Tour />
      <Directory title="Start from what you have" />
      <ClosingCall />
    </>
  );
}
