import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { TEMPLATES, withoutModelSteps } from '#core/automations/templates.ts';
import { useServices } from '../queries.ts';
import { StepChips } from './step-chips.tsx';

export function Templates(): ReactNode {
  const hasModel = useServices().data?.model !== null;
  return (
    <section aria-labelledby="templates" className="flex flex-col gap-3">
      <h2 id="templates" className="text-base font-semibold">
        Start from a template
      </h2>
      <ul className="grid grid-cols-1 gap-3 md:grid-cols-3">
        {[...TEMPLATES].map(([key, { name, description, steps }]) => (
          <li
            key={key}
            className="relative flex flex-col gap-1 card p-4 transition-colors hover:border-line-strong"
          >
            <h3 className="font-semibold">
              <Link
                to={`/automation-editor/new?template=${key}`}
                className="rounded-sm after:absolute after:inset-0"
              >
                {name}
              </Link>
            </h3>
            <p className="mb-2 leading-6 text-muted">{description}</p>
            <StepChips steps={hasModel ? steps : withoutModelSteps(steps)} />
            {!hasModel && withoutModelSteps(steps).length < steps.length && (
              <p className="mt-1 text-xs leading-5 text-muted">
                Its steps that need a language model are left out, since this site has none.
              </p>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
