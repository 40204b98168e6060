import type { ReactNode } from 'react';

interface FileFieldProps {
  label: string;
  accept: string;
  onChange: (file: File | undefined) => void;
}

export function FileField({ label, accept, onChange }: FileFieldProps): ReactNode {
  return (
    <input
      type="file"
      aria-label={label}
      accept={accept}
      className="w-full rounded-lg border border-dashed border-line-strong p-3 text-muted file:me-3 file:h-9 file:cursor-pointer file:rounded-lg file:border file:border-line file:bg-surface file:px-3.5 file:font-medium file:text-ink"
      onChange={({ target }) => onChange(target.files?.[0])}
    />
  );
}
