import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { answerTwoFactor } from './account-actions.ts';
import { CodeField } from './auth-fields.tsx';
import { AuthForm } from './auth-form.tsx';
import { twoFactorMessageOf } from './auth-messages.ts';

/** The second step of signing in. */
export function TwoFactorForm({ onStartOver }: { onStartOver: () => void }): ReactNode {
  const submit = (code: string): Promise<void> =>
    answerTwoFactor(code).catch((error: unknown) => {
      throw new Error(twoFactorMessageOf(error));
    });
  return (
    <AuthForm
      title="Enter your code"
      lead="Open your authenticator app, and enter the code that it shows for Cuewright."
      submitLabel="Sign in"
      onSubmit={(field) => submit(field('code'))}
      footer={
        <>
          <button type="button" className="link" onClick={onStartOver}>
            Start again
          </button>
          . Lost your app?{' '}
          <Link to="/contact" className="link">
            Ask an admin
          </Link>{' '}
          to turn this off.
        </>
      }
    >
      <CodeField autoFocus />
    </AuthForm>
  );
}
