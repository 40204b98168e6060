import { clsx } from 'clsx';
import { LoaderCircle } from 'lucide-react';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';

const VARIANTS = {
  primary: 'bg-action text-white shadow-card hover:bg-action-hover active:bg-action-pressed',
  secondary: 'border bg-surface shadow-card hover:bg-sunken',
  ghost: 'text-muted hover:bg-sunken hover:text-ink aria-expanded:bg-sunken',
  danger: 'bg-danger text-white shadow-card hover:brightness-90',
};

const SIZES = {
  small: 'h-8 gap-1.5 rounded-lg px-2.5 text-[0.8125rem]',
  medium: 'h-9 gap-2 rounded-lg px-3.5',
  large: 'h-11 gap-2 rounded-lg px-5 text-[0.9375rem]',
  icon: 'size-9 rounded-lg',
  smallIcon: 'size-7 rounded-md pointer-coarse:size-9',
  round: 'size-11 rounded-full',
};

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

function classesOf({ variant = 'secondary', size = 'medium', className }: Look): string {
  return clsx(
    'inline-flex shrink-0 items-center justify-center font-medium whitespace-nowrap select-none',
    'transition-colors disabled:pointer-events-none disabled:opacity-55',
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

export interface ButtonProps extends ComponentProps<'button'>, Look {
  /** Shows that the button's work is under way, and refuses another click. */
  busy?: boolean;
  /**
   * Ignores the second click of a double click, which can come before `busy` does, or be meant for
   * a button that has just gone from the same place. Any button that can be busy does so.
   */
  once?: boolean;
  /** Comes before the label, and gives way to a spinner while busy. */
  icon?: ReactNode;
}

export function Button(props: ButtonProps): ReactNode {
  const { busy, once = busy !== undefined, onClick, ...look } = props;
  const { variant, size, className, disabled, icon, children, ...rest } = look;
  function click(event: MouseEvent<HTMLButtonElement>): void {
    if (once && event.detail > 1) event.preventDefault();
    else onClick?.(event);
  }
  return (
    <button
      type="button"
      className={classesOf({ variant, size, className })}
      disabled={busy === true || disabled}
      onClick={click}
      {...rest}
    >
      {busy ? <LoaderCircle className="animate-spin" /> : icon}
      {children}
    </button>
  );
}

export function ButtonLink({ variant, size, className, ...link }: LinkProps & Look): ReactNode {
  return <Link className={classesOf({ variant, size, className })} {...link} />;
}
