import type { ReactNode } from 'react';

interface CheckFieldProps {
  label: string;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function CheckField({
  label,
  hint,
  checked,
  disabled,
  onChange,
}: CheckFieldProps): ReactNode {
  return (
    <label className="flex items-start gap-2.5">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        className="mt-0.5 size-4 shrink-0 accent-action"
        onChange={({ target }) => onChange(target.checked)}
      />
      <span>
        {label}
        {hint && <span className="block text-xs leading-5 text-muted">{hint}</span>}
      </span>
    </label>
  );
}
