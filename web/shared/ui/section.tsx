import { type ReactNode, useId } from 'react';
import { messageOf } from '#web/shared/lib/errors.ts';
import { Button } from './button.tsx';
import { Callout } from './callout.tsx';

interface SectionProps {
  title: string;
  description?: ReactNode;
  children: ReactNode;
}

/** One subject of a settings page: what it is at the side, and its controls in a card. */
export function Section({ title, description, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section
      aria-labelledby={id}
      className="grid grid-cols-1 items-start gap-x-8 gap-y-3 lg:grid-cols-[14rem_minmax(0,1fr)]"
    >
      <div>
        <h2 id={id} className="text-base font-semibold">
          {title}
        </h2>
        {description && <p className="mt-1 leading-6 text-muted">{description}</p>}
      </div>
      <div className="flex flex-col gap-5 card p-4 sm:p-5">{children}</div>
    </section>
  );
}

interface SectionFormProps {
  submitLabel: string;
  state: { isPending: boolean; error: unknown };
  onSubmit: (form: HTMLFormElement) => void;
  children: ReactNode;
}

export function SectionForm(props: SectionFormProps): ReactNode {
  const { submitLabel, state, onSubmit, children } = props;
  return (
    <form
      noValidate
      method="post"
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(event.currentTarget);
      }}
    >
      {children}
      {state.error !== null && <Callout tone="danger">{messageOf(state.error)}</Callout>}
      <Button type="submit" busy={state.isPending} className="self-start">
        {submitLabel}
      </Button>
    </form>
  );
}

interface ActionRowProps {
  title: ReactNode;
  /** Buttons. */
  action: ReactNode;
  children?: ReactNode;
}

/** A fact with what can be done about it. */
export function ActionRow({ title, action, children }: ActionRowProps): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-x-6 gap-y-3">
      <div className="min-w-0 flex-1 basis-56 wrap-anywhere">
        <p className="font-medium">{title}</p>
        {children && <p className="mt-0.5 leading-6 whitespace-pre-line text-muted">{children}</p>}
      </div>
      <div className="flex flex-wrap gap-2">{action}</div>
    </div>
  );
}
