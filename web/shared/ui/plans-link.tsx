// Wherever a plan's limit refuses something, the plans are a click away. They open in a new tab,
// since this one may be uploading.
import type { ReactNode } from 'react';
import type { Action } from 'sonner';
import { isAboutPlanLimit } from '#core/plans/admission.ts';

const LABEL = 'See plans';
const ADDRESS = '/pricing';

export function PlansLink({ after }: { after: string | undefined }): ReactNode {
  if (!after || !isAboutPlanLimit(after)) return null;
  return (
    <a href={ADDRESS} target="_blank" className="relative ms-1 font-medium underline">
      {LABEL}
    </a>
  );
}

/** The same, for a toast. */
export function plansAction(message: string): Action | undefined {
  if (!isAboutPlanLimit(message)) return undefined;
  return { label: LABEL, onClick: () => void window.open(ADDRESS) };
}
