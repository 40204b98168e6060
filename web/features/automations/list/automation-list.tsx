import { Plus, Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Automation } from '#core/records/automation.ts';
import { useAutomations } from '#web/product/automations/use-automations.ts';
import { countOf } from '#web/shared/lib/format.ts';
import { ButtonLink } from '#web/shared/ui/button.tsx';
import { EmptyState } from '#web/shared/ui/empty-state.tsx';
import { Loaded } from '#web/shared/ui/loaded.tsx';
import { AutomationRow } from './automation-row.tsx';

const NEW_BUTTON = (
  <ButtonLink to="/automation-editor/new" variant="primary">
    <Plus />
    New automation
  </ButtonLink>
);

function Rows({ automations }: { automations: Automation[] }): ReactNode {
  if (automations.length === 0) {
    return (
      <div className="card">
        <EmptyState icon={Workflow} title="Let the routine do itself" actions={NEW_BUTTON}>
          An automation corrects, lays out, exports, summarises and sends each new transcript, in
          the order that you choose.
        </EmptyState>
      </div>
    );
  }
  return (
    <section className="flex flex-col gap-3">
      <div className="flex items-center justify-between gap-3">
        <h2 className="text-base font-semibold">{countOf(automations.length, 'automation')}</h2>
        {NEW_BUTTON}
      </div>
      <ul aria-label="Your automations" className="divide-y card">
        {automations.map((automation) => (
          <AutomationRow key={automation.id} automation={automation} />
        ))}
      </ul>
    </section>
  );
}

export function AutomationList({ workspaceId }: { workspaceId: string }): ReactNode {
  return (
    <Loaded query={useAutomations(workspaceId)} what="Your automations">
      {(automations) => <Rows automations={automations} />}
    </Loaded>
  );
}
