import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { useSiteFact } from '#web/shared/site/site-state.ts';
import { Callout } from '#web/shared/ui/callout.tsx';
import { requestPasswordReset } from './account-actions.ts';
import { EmailField } from './auth-fields.tsx';
import { AuthForm } from './auth-form.tsx';
import { type SignInHint, useSignInHint } from './sign-in-hint.ts';

export function ForgotPasswordForm(): ReactNode {
  const hint = useSignInHint();
  const navigate = useNavigate();
  const isPrivate = useSiteFact('isPrivate');

  async function submit(email: string): Promise<void> {
    await requestPasswordReset(email);
    await navigate('/reset-password', { state: { email } satisfies SignInHint });
  }

  return (
    <AuthForm
      title="Forgot your password?"
      lead="We'll send you a code to choose a new one with."
      submitLabel="Send the code"
      onSubmit={(field) => submit(field('email'))}
      footer={
        <Link to="/signin" className="link">
          Back to sign in
        </Link>
      }
    >
      {isPrivate && (
        <Callout tone="info">
          If no mail comes, ask an admin of this site for a password link.
        </Callout>
      )}
      <EmailField autoFocus defaultValue={hint.email} />
    </AuthForm>
  );
}
