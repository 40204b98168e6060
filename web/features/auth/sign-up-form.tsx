import { Lock } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { checkSiteState, useSiteFact } from '#web/shared/site/site-state.ts';
import { EmptyState } from '#web/shared/ui/empty-state.tsx';
import { PageTitle } from '#web/shared/ui/page-title.tsx';
import { type Credentials, signIn, signUp } from './account-actions.ts';
import { EmailField, NewPasswordField } from './auth-fields.tsx';
import { AuthForm } from './auth-form.tsx';
import { ConfirmForm } from './confirm-form.tsx';

function Terms(): ReactNode {
  return (
    <p className="text-xs leading-5 text-muted">
      By creating an account you accept the{' '}
      <Link to="/termsofuse" target="_blank" className="link">
        terms of use
      </Link>
      . The{' '}
      <Link to="/privacypolicy" target="_blank" className="link">
        privacy policy
      </Link>{' '}
      says what is stored.
    </p>
  );
}

function ByInvitationOnly(): ReactNode {
  return (
    <EmptyState icon={Lock} heading="h1" title="This site is private">
      <PageTitle>Private site</PageTitle>
      Accounts are by invitation. Ask whoever runs it for a link.
    </EmptyState>
  );
}

export function SignUpForm(): ReactNode {
  const [query] = useSearchParams();
  const invitation = query.get('invitation') ?? undefined;
  const isPrivate = useSiteFact('isPrivate');
  const isFirst = useSiteFact('needsFirstAccount');
  const [unconfirmed, setUnconfirmed] = useState<Credentials>();
  const [hasSubmitted, setSubmitted] = useState(false);

  async function submit(credentials: Credentials): Promise<void> {
    setSubmitted(true);
    if ((await signUp(credentials, invitation)) === 'unconfirmed') {
      setUnconfirmed(credentials);
      return;
    }
    await checkSiteState();
    await signIn(credentials);
  }

  if (unconfirmed) return <ConfirmForm {...unconfirmed} />;
  // With an address, it may be the first admin whom the site's settings name.
  const mayBeLetIn = isFirst || hasSubmitted || invitation !== undefined || query.has('email');
  if (isPrivate && !mayBeLetIn) return <ByInvitationOnly />;

  const privateLead = isFirst
    ? "The first account is this site's admin, who invites the others."
    : 'Choose a password, and you are in.';
  return (
    <AuthForm
      title="Create your account"
      lead={isPrivate ? privateLead : "It's free to start, and needs no card."}
      submitLabel="Create account"
      onSubmit={(field) => submit({ email: field('email'), password: field('password') })}
      footer={
        !isFirst && (
          <>
            Already have an account?{' '}
            <Link to="/signin" className="link">
              Sign in
            </Link>
          </>
        )
      }
    >
      <EmailField autoFocus={!query.has('email')} defaultValue={query.get('email') ?? undefined} />
      <NewPasswordField autoFocus={query.has('email')} />
      {!isPrivate && <Terms />}
    </AuthForm>
  );
}
