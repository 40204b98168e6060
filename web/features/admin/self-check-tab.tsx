import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Check } from '#core/records/admin.ts';
import { Badge, type BadgeTone } from '#web/shared/ui/badge.tsx';
import { Loaded } from '#web/shared/ui/loaded.tsx';
import { ActionRow, Section, SectionForm } from '#web/shared/ui/section.tsx';
import { useAdminQuery } from './queries.ts';
import { RowList } from './row-list.tsx';
import { runSample } from './sample-run.ts';

const STATES: Record<Check['state'], { label: string; tone: BadgeTone }> = {
  ok: { label: 'Works', tone: 'success' },
  off: { label: 'Not set up', tone: 'neutral' },
  broken: { label: 'Broken', tone: 'danger' },
};

function Checks({ checks, whenEmpty = '' }: { checks: Check[]; whenEmpty?: string }): ReactNode {
  return (
    <RowList whenEmpty={whenEmpty}>
      {checks.map(({ name, state, detail }) => (
        <li key={name}>
          <ActionRow
            title={name}
            action={<Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>}
          >
            {detail}
          </ActionRow>
        </li>
      ))}
    </RowList>
  );
}

export function SelfCheckTab(): ReactNode {
  const [steps, setSteps] = useState<Check[]>([]);
  const run = useMutation({
    mutationFn: () => runSample((check) => setSteps((before) => [...before, check])),
    onMutate: () => setSteps([]),
  });
  return (
    <>
      <Section title="Set-up">
        <Loaded query={useAdminQuery('runChecks', {})} what="The checks">
          {({ checks }) => <Checks checks={checks} />}
        </Loaded>
      </Section>
      <Section title="Sample file" description="It counts as one of your transcriptions.">
        <SectionForm submitLabel="Run the sample" state={run} onSubmit={() => run.mutate()}>
          <Checks
            checks={steps}
            whenEmpty="Uploads, transcribes, downloads and deletes half a minute of speech."
          />
        </SectionForm>
      </Section>
    </>
  );
}
