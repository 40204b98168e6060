import { type ReactNode, useId } from 'react';

interface SegmentsProps<Value> {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A few short choices, side by side. */
export function Segments<Value>({
  label,
  options,
  value,
  onChange,
}: SegmentsProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 font-medium">{label}</legend>
      <div className="flex gap-0.5 rounded-lg bg-sunken p-0.5">
        {options.map((option) => (
          <label
            key={option.label}
            className="relative grid h-8 flex-auto place-items-center rounded-md px-2 whitespace-nowrap text-muted outline-brand hover:text-ink has-checked:bg-surface has-checked:font-medium has-checked:text-ink has-checked:shadow-card has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
