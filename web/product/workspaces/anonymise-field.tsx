import type { ReactNode } from 'react';
import { countOf } from '#web/shared/lib/format.ts';
import { CheckField } from '#web/shared/ui/check-field.tsx';
import { usePseudonyms } from './pseudonyms.ts';

interface AnonymiseFieldProps {
  workspaceId: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

/** Offered only where the workspace lists some names. */
export function AnonymiseField({ workspaceId, ...field }: AnonymiseFieldProps): ReactNode {
  const count = usePseudonyms(workspaceId).data?.pseudonyms.length ?? 0;
  if (count === 0) return null;
  const hint = `Replaces the workspace's ${countOf(count, 'listed name')}. One that is spelt otherwise in the text stays, so read it first.`;
  return <CheckField label="Anonymise" hint={hint} {...field} />;
}
