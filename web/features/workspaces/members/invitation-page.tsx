import { useMutation, useQuery } from '@tanstack/react-query';
import { MailX, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { signUpPathFor } from '#core/records/members.ts';
import { switchWorkspace } from '#web/product/workspaces/use-current-workspace.ts';
import { api, isRefusal } from '#web/shared/api/client.ts';
import { useAuth } from '#web/shared/auth/auth-provider.tsx';
import { afterSignInGoTo } from '#web/shared/auth/return-to.ts';
import { signOut } from '#web/shared/auth/sign-out.ts';
import { Button, ButtonLink } from '#web/shared/ui/button.tsx';
import { Named } from '#web/shared/ui/confirm-dialog.tsx';
import { EmptyState, ErrorState } from '#web/shared/ui/empty-state.tsx';
import { PageLoading } from '#web/shared/ui/page-loading.tsx';
import { PageTitle } from '#web/shared/ui/page-title.tsx';
import { ROLE_WORDING } from './roles.tsx';

/** What an invitation's link opens, for somebody who may have no account yet. */
export function InvitationPage({ token }: { token: string }): ReactNode {
  const auth = useAuth();
  const navigate = useNavigate();
  const {
    data: invitation,
    error,
    refetch,
  } = useQuery({
    queryKey: ['invitation', token],
    queryFn: ({ signal }) => api('getInvitation', { token }, { signal }),
    staleTime: Infinity,
  });
  const accept = useMutation({
    mutationFn: () => api('acceptInvitation', { token }),
    onSuccess({ id }) {
      switchWorkspace(id);
      void navigate('/dashboard', { replace: true });
    },
    meta: { failure: 'Failed to join the workspace' },
  });

  if (isRefusal(error ?? accept.error, 'NOT_FOUND')) {
    const onward = <ButtonLink to="/dashboard">Go to your workspaces</ButtonLink>;
    return (
      <EmptyState
        icon={MailX}
        heading="h1"
        title="This invitation no longer works"
        actions={onward}
      >
        <PageTitle>Invitation</PageTitle>
        It has been used, taken back or has expired. Whoever sent it can send another.
      </EmptyState>
    );
  }
  if (error)
    return (
      <ErrorState
        heading="h1"
        title="The invitation could not be loaded"
        error={error}
        onRetry={refetch}
      />
    );
  if (!invitation || auth.status === 'loading') return <PageLoading />;

  const { email, role, owner_name, workspace_name } = invitation;
  const comeBack = (): void => afterSignInGoTo(`/invitation/${token}`);
  const signedInAs = auth.status === 'signed-in' ? auth.user.email.toLowerCase() : undefined;
  return (
    <EmptyState
      icon={Users}
      heading="h1"
      title={`Join ${workspace_name}`}
      actions={
        <>
          {signedInAs === email && (
            <Button variant="primary" busy={accept.isPending} onClick={() => accept.mutate()}>
              Join the workspace
            </Button>
          )}
          {signedInAs !== undefined && signedInAs !== email && (
            <Button onClick={() => void signOut()}>Sign out of {signedInAs}</Button>
          )}
          {signedInAs === undefined && (
            <>
              <ButtonLink to={signUpPathFor({ token, email })} variant="primary" onClick={comeBack}>
                Create an account
              </ButtonLink>
              <ButtonLink to="/signin" onClick={comeBack}>
                I have one
              </ButtonLink>
            </>
          )}
        </>
      }
    >
      <PageTitle>Invitation</PageTitle>
      <Named>{owner_name}</Named> invites <Named>{email}</Named> to {ROLE_WORDING[role].may}. It
      works only for an account with that address.
    </EmptyState>
  );
}
