// Fields that stand beside their labels, for panels of many small settings.
import type { ReactNode } from 'react';

interface InlineFieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function SliderField({
  label,
  onChange,
  ...slider
}: InlineFieldProps<number> & { min: number; max: number; step?: number }): ReactNode {
  return (
    <label className="grid grid-cols-[6.5rem_1fr] items-center gap-2 font-medium">
      {label}
      <input
        type="range"
        className="h-6 min-w-0 accent-action"
        onChange={({ target }) => onChange(target.valueAsNumber)}
        {...slider}
      />
    </label>
  );
}

export function ColourField({ label, value, onChange }: InlineFieldProps<string>): ReactNode {
  return (
    <label className="flex items-center gap-2">
      <input
        type="color"
        value={value}
        className="size-8 shrink-0 cursor-pointer rounded-lg border border-line-strong bg-surface p-0.5"
        onChange={({ target }) => onChange(target.value)}
      />
      {label}
    </label>
  );
}
