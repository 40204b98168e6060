import type { ReactNode } from 'react';
import type { Step } from '#core/automations/steps.ts';
import { titleOf } from '#core/automations/wording.ts';
import { iconOf } from '../step-icons.ts';

export function StepChips({ steps }: { steps: readonly Step[] }): ReactNode {
  return (
    <ol aria-label="Steps" className="flex flex-wrap gap-1.5">
      {steps.map((step) => {
        const Icon = iconOf(step);
        return (
          <li
            key={step.id}
            className="flex max-w-full items-center gap-1.5 rounded-md bg-sunken px-2 py-1 text-xs"
          >
            <Icon className="size-3.5! text-muted" />
            <bdi className="truncate">{titleOf(step)}</bdi>
          </li>
        );
      })}
    </ol>
  );
}
