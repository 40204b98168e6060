import { type ReactNode, useState } from 'react';
import { Link, Navigate } from 'react-router-dom';
import { useSiteFact } from '#web/shared/site/site-state.ts';
import { Callout } from '#web/shared/ui/callout.tsx';
import { type Credentials, signIn } from './account-actions.ts';
import { EmailField, PasswordField } from './auth-fields.tsx';
import { AuthForm } from './auth-form.tsx';
import { ConfirmForm } from './confirm-form.tsx';
import { type SignInHint, useSignInHint } from './sign-in-hint.ts';
import { TwoFactorForm } from './two-factor-form.tsx';

const DONE = {
  confirmed: 'Your address is confirmed. Enter your password to go on.',
  'password-changed': 'Your password has been changed.',
};

export function SignInForm(): ReactNode {
  const hint = useSignInHint();
  const [email, setEmail] = useState(hint.email ?? '');
  const [unconfirmed, setUnconfirmed] = useState<Credentials>();
  const [needsCode, setNeedsCode] = useState(false);
  const isPrivate = useSiteFact('isPrivate');
  const needsFirstAccount = useSiteFact('needsFirstAccount');

  async function submit(credentials: Credentials): Promise<void> {
    const outcome = await signIn(credentials);
    if (outcome === 'unconfirmed') setUnconfirmed(credentials);
    setNeedsCode(outcome === 'needs-code');
  }

  if (needsFirstAccount) return <Navigate to="/signup" replace />;
  if (unconfirmed) return <ConfirmForm {...unconfirmed} />;
  if (needsCode) return <TwoFactorForm onStartOver={() => setNeedsCode(false)} />;
  return (
    <AuthForm
      title="Sign in"
      lead="Welcome back."
      submitLabel="Sign in"
      onSubmit={(field) => submit({ email: field('email'), password: field('password') })}
      footer={
        isPrivate ? (
          'This site is private. Accounts are by invitation.'
        ) : (
          <>
            New here?{' '}
            <Link to="/signup" className="link">
              Create an account
            </Link>
          </>
        )
      }
    >
      {hint.done && <Callout tone="success">{DONE[hint.done]}</Callout>}
      <EmailField
        autoFocus={!hint.email}
        defaultValue={hint.email}
        onChange={(event) => setEmail(event.target.value)}
      />
      <PasswordField autoFocus={Boolean(hint.email)} />
      <Link
        to="/forgot-password"
        state={{ email } satisfies SignInHint}
        className="self-start link"
      >
        Forgot your password?
      </Link>
    </AuthForm>
  );
}
