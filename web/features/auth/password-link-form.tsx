import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { setPasswordByLink } from './account-actions.ts';
import { NewPasswordField } from './auth-fields.tsx';
import { AuthForm } from './auth-form.tsx';
import type { SignInHint } from './sign-in-hint.ts';

/** What an admin's link opens. */
export function PasswordLinkForm(): ReactNode {
  const { userId = '', token = '' } = useParams();
  const navigate = useNavigate();

  async function submit(password: string): Promise<void> {
    const email = await setPasswordByLink({ userId, token }, password);
    const state: SignInHint = { email, done: 'password-changed' };
    await navigate('/signin', { replace: true, state });
  }

  return (
    <AuthForm
      title="Choose a new password"
      lead="This signs your account out everywhere."
      submitLabel="Change the password"
      onSubmit={(field) => submit(field('password'))}
      footer={
        <Link to="/signin" className="link">
          Back to sign in
        </Link>
      }
    >
      <NewPasswordField label="New password" autoFocus />
    </AuthForm>
  );
}
