import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useProfile } from '#web/product/profile/use-profile.ts';
import { Callout } from '#web/shared/ui/callout.tsx';

export function NoModel(): ReactNode {
  const { is_admin } = useProfile().profile;
  return (
    <Callout tone="warning" title="No language model is set up">
      {is_admin ? (
        <Link to="/admin?tab=settings" className="font-medium underline">
          Set one up
        </Link>
      ) : (
        'An admin of this site can add one.'
      )}
    </Callout>
  );
}
