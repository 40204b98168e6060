import type { ReactNode } from 'react';
import { useMatch } from 'react-router-dom';
import { useAuth } from '#web/shared/auth/auth-provider.tsx';
import { useSiteFact } from '#web/shared/site/site-state.ts';
import { ButtonLink } from '#web/shared/ui/button.tsx';

export function WayIn({ offersSignUp = false }: { offersSignUp?: boolean }): ReactNode {
  const { status } = useAuth();
  const isSigningIn = useMatch('/signin') !== null;
  const isPrivate = useSiteFact('isPrivate');
  if (status !== 'signed-out') return <ButtonLink to="/dashboard">Dashboard</ButtonLink>;
  if (isSigningIn) return !isPrivate && <ButtonLink to="/signup">Sign up</ButtonLink>;
  return (
    <>
      <ButtonLink to="/signin">Sign in</ButtonLink>
      {offersSignUp && (
        <ButtonLink to="/signup" variant="primary" className="max-sm:hidden">
          Start for free
        </ButtonLink>
      )}
    </>
  );
}
