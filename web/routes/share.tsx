import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { SharedTranscript } from '#web/features/viewer/shared-transcript.tsx';
import { LinkPage } from '#web/shared/site/link-page.tsx';

export default function ShareRoute(): ReactNode {
  const { token = '' } = useParams();
  return (
    <LinkPage>
      <SharedTranscript token={token} />
    </LinkPage>
  );
}
