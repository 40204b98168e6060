import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { toast } from 'sonner';
import { Button } from '#web/shared/ui/button.tsx';
import { ConfirmDialog } from '#web/shared/ui/confirm-dialog.tsx';
import { ActionRow, Section, SectionForm } from '#web/shared/ui/section.tsx';
import { NewPasswordField, PasswordField } from './auth-fields.tsx';
import { beginTwoFactor, changePassword, endTwoFactor, hasTwoFactor } from './security-actions.ts';
import { TwoFactorDialog } from './two-factor-dialog.tsx';

function PasswordForm({ email }: { email: string }): ReactNode {
  const [current, setCurrent] = useState('');
  const [next, setNext] = useState('');
  const change = useMutation({
    mutationFn: () => changePassword({ email, password: next }, current),
    onSuccess: () => {
      setCurrent('');
      setNext('');
      toast.success('Your password has been changed');
    },
  });
  return (
    <SectionForm submitLabel="Change password" state={change} onSubmit={() => change.mutate()}>
      <div className="grid gap-4 sm:grid-cols-2">
        <PasswordField
          label="Current password"
          value={current}
          onChange={({ target }) => setCurrent(target.value)}
        />
        <NewPasswordField
          label="New password"
          name="new-password"
          value={next}
          onChange={({ target }) => setNext(target.value)}
        />
      </div>
    </SectionForm>
  );
}

function TwoFactorRow({ email }: { email: string }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { data: isOn, refetch } = useQuery({
    queryKey: ['two-factor'],
    queryFn: hasTwoFactor,
    meta: { failure: 'Failed to load two-factor sign-in' },
  });
  const meta = { failure: 'Failed to change two-factor sign-in' };
  const begin = useMutation({ mutationFn: beginTwoFactor, meta });
  const end = useMutation({ mutationFn: endTwoFactor, onSuccess: () => refetch(), meta });

  function onDone(): void {
    begin.reset();
    void refetch();
    toast.success('Two-factor sign-in is on');
  }

  const action = isOn ? (
    <Button busy={end.isPending} onClick={() => setAsking(true)}>
      Turn off
    </Button>
  ) : (
    <Button
      busy={begin.isPending}
      disabled={isOn === undefined}
      onClick={() => begin.mutate(email)}
    >
      Set up
    </Button>
  );
  return (
    <>
      <ActionRow title="Two-factor sign-in" action={action}>
        {isOn
          ? 'On. Signing in asks for a code from your authenticator app.'
          : 'Ask for a code from an authenticator app, as well as your password.'}
      </ActionRow>
      {begin.data && <TwoFactorDialog setup={begin.data} onDone={onDone} onClose={begin.reset} />}
      {isAsking && (
        <ConfirmDialog
          title="Turn off two-factor sign-in?"
          action="Turn off"
          onConfirm={end.mutate}
          onClose={() => setAsking(false)}
        >
          Your password alone will then be enough to sign in.
        </ConfirmDialog>
      )}
    </>
  );
}

export function SecuritySection({ email }: { email: string }): ReactNode {
  return (
    <Section
      title="Security"
      description="Signing out, or a new password, ends your session on every device."
    >
      <PasswordForm email={email} />
      <hr />
      <TwoFactorRow email={email} />
    </Section>
  );
}
