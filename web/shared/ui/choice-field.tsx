import { type ReactNode, useId } from 'react';

interface ChoiceFieldProps<Value> {
  label: string;
  options: readonly { value: Value; label: string; hint: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A few choices that each need a word of explanation. */
export function ChoiceField<Value extends string>({
  label,
  options,
  value,
  onChange,
}: ChoiceFieldProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="flex flex-col gap-2.5">
      <legend className="sr-only">{label}</legend>
      {options.map((option) => (
        <label key={option.value} className="flex items-start gap-2.5">
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            className="mt-0.5 size-4 shrink-0 accent-action"
            onChange={() => onChange(option.value)}
          />
          <span>
            {option.label}
            <span className="block text-xs leading-5 text-muted">{option.hint}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
