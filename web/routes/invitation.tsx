import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { InvitationPage } from '#web/features/workspaces/members/invitation-page.tsx';
import { LinkPage } from '#web/shared/site/link-page.tsx';

export default function InvitationRoute(): ReactNode {
  const { token = '' } = useParams();
  return (
    <LinkPage>
      <InvitationPage token={token} />
    </LinkPage>
  );
}
