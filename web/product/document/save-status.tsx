import { clsx } from 'clsx';
import { Check, CloudOff, LoaderCircle, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf } from '#web/shared/lib/errors.ts';
import { Callout } from '#web/shared/ui/callout.tsx';
import type { DocumentSession } from './session/session.ts';
import { useSessionState } from './use-session.ts';

const LOOKS = {
  saved: { icon: <Check />, text: 'Saved', color: 'text-muted' },
  saving: { icon: <LoaderCircle className="animate-spin" />, text: 'Saving…', color: 'text-muted' },
  failed: { icon: <CloudOff />, text: 'Not saved', color: 'text-danger-ink' },
  conflict: { icon: <TriangleAlert />, text: 'Conflict', color: 'text-warning-ink' },
};

export function SaveStatus({ session }: { session: DocumentSession }): ReactNode {
  return <SaveBadge status={useSessionState(session, ({ saving }) => saving.status)} />;
}

export function SaveBadge({ status }: { status: keyof typeof LOOKS }): ReactNode {
  const { icon, text, color } = LOOKS[status];
  return (
    <p
      role="status"
      aria-label="Autosave"
      className={clsx('flex w-21 shrink-0 items-center gap-1.5 text-xs whitespace-nowrap', color)}
    >
      {icon}
      {text}
    </p>
  );
}

/** Says why saving fails, for as long as it does. */
export function SaveFailure({ session }: { session: DocumentSession }): ReactNode {
  const failure = useSessionState(session, ({ saving }) => saving.status === 'failed' && saving);
  if (!failure) return null;
  return (
    <Callout tone="danger">
      Your changes are not saved yet. {messageOf(failure.error)}{' '}
      {session.draft.works
        ? 'They are kept on this device, and saving is tried again.'
        : 'Keep this tab open: this browser will not store them.'}{' '}
      <button
        type="button"
        className="font-medium underline"
        onClick={() => void session.save().catch(() => undefined)}
      >
        Try now
      </button>
    </Callout>
  );
}
