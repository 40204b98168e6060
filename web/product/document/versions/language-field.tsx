import type { ReactNode } from 'react';
import { baseLanguage, languageName, LANGUAGES } from '#core/languages.ts';
import { SelectField } from '#web/shared/ui/fields.tsx';

export function byName(codes: readonly string[]): string[] {
  return codes.toSorted((a, b) => languageName(a).localeCompare(languageName(b)));
}

/** The first of some languages that can be chosen. */
export function firstKnown(...codes: string[]): string {
  return (
    codes.flatMap((code) => [code, baseLanguage(code)]).find((code) => LANGUAGES.includes(code)) ??
    'en'
  );
}

interface LanguageFieldProps {
  label?: string;
  among?: readonly string[];
  value: string;
  disabled?: boolean;
  onChange: (language: string) => void;
}

export function LanguageField({
  label = 'Language',
  among = LANGUAGES,
  onChange,
  ...select
}: LanguageFieldProps): ReactNode {
  return (
    <SelectField label={label} onChange={({ target }) => onChange(target.value)} {...select}>
      {byName(among).map((code) => (
        <option key={code} value={code}>
          {languageName(code)}
        </option>
      ))}
    </SelectField>
  );
}
