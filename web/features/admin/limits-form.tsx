import { type ReactNode, useState } from 'react';
import { PLANS } from '#core/plans/catalogue.ts';
import { MB, type UploadLimits } from '#core/plans/limits.ts';
import { Section, SectionForm } from '#web/shared/ui/section.tsx';
import { NumberField } from './number-field.tsx';
import { useAdminChange } from './queries.ts';

const toBytes = (megabytes: number | null): number => Math.round((megabytes ?? NaN) * MB);

export function LimitsForm({ row }: { row: UploadLimits }): ReactNode {
  const [limits, setLimits] = useState(row);
  const save = useAdminChange('setUploadLimits', { success: 'Limits saved' });
  const change = (part: Partial<UploadLimits>): void => setLimits({ ...limits, ...part });
  const { name } = PLANS[row.plan_type];

  return (
    <Section title={`${name} limits`}>
      <SectionForm
        submitLabel={`Save ${name} limits`}
        state={save}
        onSubmit={() => save.mutate(limits)}
      >
        <div className="grid gap-4 sm:grid-cols-3">
          <NumberField
            label="Minutes a file"
            initial={row.max_duration_minutes}
            onChange={(minutes) => change({ max_duration_minutes: minutes ?? NaN })}
          />
          <NumberField
            label="MB a file"
            initial={row.max_file_bytes / MB}
            onChange={(megabytes) => change({ max_file_bytes: toBytes(megabytes) })}
          />
          <NumberField
            label="MB of storage"
            initial={row.storage_bytes / MB}
            onChange={(megabytes) => change({ storage_bytes: toBytes(megabytes) })}
          />
          <NumberField
            label="Files a day"
            hint={row.plan_type === 'free' ? 'Empty means 10.' : 'Empty means no limit.'}
            initial={row.daily_transcription_limit}
            onChange={(daily_transcription_limit) => change({ daily_transcription_limit })}
          />
          <NumberField
            label="Hours a month"
            hint="Empty means no limit."
            initial={row.monthly_audio_hours}
            onChange={(monthly_audio_hours) => change({ monthly_audio_hours })}
          />
          <NumberField
            label="Renders a day"
            hint="At most 200."
            initial={row.daily_render_limit ?? null}
            onChange={(renders) => change({ daily_render_limit: renders ?? NaN })}
          />
          <NumberField
            label="Minutes a render"
            hint="At most 240."
            initial={row.max_render_minutes ?? null}
            onChange={(minutes) => change({ max_render_minutes: minutes ?? NaN })}
          />
          <NumberField
            label="Members a workspace"
            hint="Besides its owner. At most 100."
            initial={row.max_members ?? null}
            onChange={(members) => change({ max_members: members ?? NaN })}
          />
        </div>
      </SectionForm>
    </Section>
  );
}
