import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { Band } from '#web/shared/site/band.tsx';
import { LANDING_GROUPS } from './landings.ts';

/** Links to every landing page. */
export function Directory({ title }: { title: string }): ReactNode {
  return (
    <Band title={title}>
      <div className="flex flex-col gap-7">
        {Object.entries(LANDING_GROUPS).map(([group, landings]) => (
          <nav key={group} aria-label={group}>
            <h3 className="mb-3 font-semibold">{group}</h3>
            <ul className="flex flex-wrap gap-2">
              {Object.entries(landings).map(([path, { label }]) => (
                <li key={path}>
                  <NavLink
                    to={path}
                    className="block rounded-full border bg-surface px-3.5 py-1.5 hover:border-brand hover:text-accent aria-[current]:border-transparent aria-[current]:bg-accent-soft aria-[current]:text-accent"
                  >
                    {label}
                  </NavLink>
                </li>
              ))}
            </ul>
          </nav>
        ))}
      </div>
    </Band>
  );
}
