import { CloudOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { forgetSession } from '#web/shared/auth/sign-out.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { EmptyState } from '#web/shared/ui/empty-state.tsx';
import { PageFrame } from '#web/shared/ui/page-frame.tsx';

/** For a sign-out that the server never heard of. */
export function SignedOutHere({ tryAgain }: { tryAgain: () => Promise<void> }): ReactNode {
  const [isTrying, setTrying] = useState(false);
  function retry(): void {
    setTrying(true);
    void tryAgain().finally(() => setTrying(false));
  }
  const actions = (
    <>
      <Button variant="primary" busy={isTrying} onClick={retry}>
        Try again
      </Button>
      <Button onClick={forgetSession}>Leave it</Button>
    </>
  );
  return (
    <PageFrame home="/">
      <EmptyState
        icon={CloudOff}
        heading="h1"
        title="Signed out of this browser only"
        actions={actions}
      >
        The server could not be reached, so any other device is still signed in. This page tries
        again while it is open.
      </EmptyState>
    </PageFrame>
  );
}
