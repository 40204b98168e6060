import { type ReactNode, useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useAuth } from '#web/shared/auth/auth-provider.tsx';
import { afterSignInGoTo } from '#web/shared/auth/return-to.ts';
import { syncSession, type User } from '#web/shared/auth/session.ts';
import { ErrorState } from '#web/shared/ui/empty-state.tsx';
import { PageFrame } from '#web/shared/ui/page-frame.tsx';
import { PageLoading } from '#web/shared/ui/page-loading.tsx';
import { SignedOutHere } from './signed-out-here.tsx';

/** Sends a visitor to sign in, and remembers where they were going. */
export function RequireAuth({ children }: { children: (user: User) => ReactNode }): ReactNode {
  const auth = useAuth();
  const { pathname, search, hash } = useLocation();
  const navigate = useNavigate();

  useEffect(() => {
    if (auth.status !== 'signed-out') return;
    afterSignInGoTo(pathname + search + hash);
    void navigate('/signin', { replace: true });
  }, [auth.status, pathname, search, hash, navigate]);

  if (auth.status === 'signed-in') return children(auth.user);
  if (auth.status === 'signing-out' && auth.tryAgain) {
    return <SignedOutHere tryAgain={auth.tryAgain} />;
  }
  if (auth.status !== 'unreachable') return <PageLoading />;
  return (
    <PageFrame home="/">
      <ErrorState
        heading="h1"
        title="Your account could not be loaded"
        error={auth.error}
        onRetry={syncSession}
      />
    </PageFrame>
  );
}
