import type { ReactNode } from 'react';
import { MAX_VOCABULARY_TERMS } from '#core/records/workspace.ts';
import { TextAreaField } from '#web/shared/ui/fields.tsx';
import { readTerms } from './vocabulary.ts';

interface VocabularyFieldProps {
  value: string;
  onChange: (text: string) => void;
  rows: number;
}

export function VocabularyField({ value, onChange, rows }: VocabularyFieldProps): ReactNode {
  const { terms, problem } = readTerms(value);
  const hint = problem ? (
    <span role="alert" className="text-danger-ink">
      {problem}
    </span>
  ) : (
    `One on each line. ${terms.length} of ${MAX_VOCABULARY_TERMS} used.`
  );
  return (
    <TextAreaField
      label="Names and terms"
      hint={hint}
      aria-invalid={problem !== undefined}
      rows={rows}
      dir="auto"
      spellCheck={false}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
