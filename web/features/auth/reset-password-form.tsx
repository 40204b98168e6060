import { type ReactNode, useState } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { toast } from 'sonner';
import { Callout } from '#web/shared/ui/callout.tsx';
import { type Credentials, resetPassword, signIn } from './account-actions.ts';
import { CodeField, EmailField, NewPasswordField } from './auth-fields.tsx';
import { AuthForm } from './auth-form.tsx';
import { MailNotice } from './mail-notice.tsx';
import { type SignInHint, useSignInHint } from './sign-in-hint.ts';

export function ResetPasswordForm(): ReactNode {
  const [query] = useSearchParams();
  const email = useSignInHint().email ?? query.get('email') ?? '';
  const navigate = useNavigate();
  const [needsSecondCode, setNeedsSecondCode] = useState(false);

  async function submit(credentials: Credentials, code: string): Promise<void> {
    if ((await resetPassword(credentials, code)) === 'needs-second-code') {
      setNeedsSecondCode(true);
      return;
    }
    // The code is spent, so a sign-in that fails must not leave the user on this form.
    const outcome = await signIn(credentials).catch(() => undefined);
    if (outcome === 'signed-in') {
      toast.success('Your password has been changed');
      await navigate('/dashboard', { replace: true });
    } else {
      const state: SignInHint = { email: credentials.email, done: 'password-changed' };
      await navigate('/signin', { replace: true, state });
    }
  }

  return (
    <AuthForm
      title="Choose a new password"
      lead="If this address has an account, we have sent it a code."
      submitLabel="Change password"
      onSubmit={(field) =>
        submit({ email: field('email'), password: field('password') }, field('code'))
      }
      footer={
        <>
          Nothing arrived?{' '}
          <Link to="/forgot-password" state={{ email } satisfies SignInHint} className="link">
            Ask for a new code
          </Link>
        </>
      }
    >
      <MailNotice />
      <EmailField autoFocus={email === ''} defaultValue={email} />
      {needsSecondCode && (
        <Callout tone="success">
          That code confirmed your address. We have sent another, to change the password with.
        </Callout>
      )}
      <CodeField
        key={String(needsSecondCode)}
        autoFocus={email !== ''}
        defaultValue={needsSecondCode ? '' : (query.get('code') ?? '')}
      />
      <NewPasswordField label="New password" />
    </AuthForm>
  );
}
