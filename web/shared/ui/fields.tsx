import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { type ComponentProps, type ReactNode, useId } from 'react';

// Phones zoom in on a field whose text is smaller than 16 px.
const CONTROL = clsx(
  'w-full rounded-lg border border-line-strong bg-surface px-3 text-base sm:text-sm',
  'placeholder:text-muted focus-visible:-outline-offset-1',
);

interface Labelled {
  label: string;
  hint?: ReactNode;
}

interface FieldProps extends Labelled {
  children: (control: { id: string; 'aria-describedby'?: string }) => ReactNode;
}

function Field({ label, hint, children }: FieldProps): ReactNode {
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      <div className="relative flex">{children({ id, 'aria-describedby': hintId })}</div>
      {hint && (
        <p id={hintId} className="text-xs leading-5 text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

export interface TextFieldProps extends Labelled, ComponentProps<'input'> {
  /** A button inside the field's far end. */
  action?: ReactNode;
}

export function TextField({ label, hint, action, className, ...input }: TextFieldProps): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <>
          <input
            className={clsx(CONTROL, 'h-10', action && 'pe-11', className)}
            {...control}
            {...input}
          />
          {action && <span className="absolute end-0.5 top-0.5">{action}</span>}
        </>
      )}
    </Field>
  );
}

export function TextAreaField(props: Labelled & ComponentProps<'textarea'>): ReactNode {
  const { label, hint, ...textarea } = props;
  return (
    <Field label={label} hint={hint}>
      {(control) => <textarea className={clsx(CONTROL, 'py-2')} {...control} {...textarea} />}
    </Field>
  );
}

/** A native select, which brings type-ahead and the phone's own picker. */
export function SelectField(props: Labelled & ComponentProps<'select'>): ReactNode {
  const { label, hint, ...select } = props;
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <>
          <select
            className={clsx(CONTROL, 'h-10 appearance-none truncate pe-9 disabled:opacity-55')}
            {...control}
            {...select}
          />
          <ChevronDown className="pointer-events-none absolute end-3 top-3 text-muted" />
        </>
      )}
    </Field>
  );
}

/** For a row of a list, where there is no room for a label to show. */
export function TextInput(input: ComponentProps<'input'> & { 'aria-label': string }): ReactNode {
  return <input className={clsx(CONTROL, 'h-10')} {...input} />;
}
