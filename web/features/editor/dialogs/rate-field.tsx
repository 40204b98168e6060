import type { ReactNode } from 'react';
import { showRate, USUAL_RATES } from '#core/frames/timecode.ts';
import { SelectField } from '#web/shared/ui/fields.tsx';

interface RateFieldProps {
  label: string;
  hint?: string;
  /** What having no rate is called. */
  none: string;
  value: number | undefined;
  onChange: (fps: number | undefined) => void;
}

export function RateField({ none, value, onChange, ...field }: RateFieldProps): ReactNode {
  return (
    <SelectField
      value={value ?? ''}
      onChange={({ target }) => onChange(Number(target.value) || undefined)}
      {...field}
    >
      <option value="">{none}</option>
      {[...new Set([...USUAL_RATES, value ?? []].flat())].map((fps) => (
        <option key={fps} value={fps}>
          {showRate(fps)}
        </option>
      ))}
    </SelectField>
  );
}
