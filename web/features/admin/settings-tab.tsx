import { type ReactNode, useState } from 'react';
import type { Output } from '#core/api/contract.ts';
import { AppConfig, type Operator } from '#core/records/app-config.ts';
import { useSiteFact } from '#web/shared/site/site-state.ts';
import { ButtonLink } from '#web/shared/ui/button.tsx';
import { CheckField } from '#web/shared/ui/check-field.tsx';
import { SelectField, TextAreaField, TextField } from '#web/shared/ui/fields.tsx';
import { Loaded } from '#web/shared/ui/loaded.tsx';
import { ActionRow, Section, SectionForm } from '#web/shared/ui/section.tsx';
import { LanguageModelSection } from './language-model-section.tsx';
import { LimitsForm } from './limits-form.tsx';
import { NumberField } from './number-field.tsx';
import { useAdminChange, useAdminQuery } from './queries.ts';

function SiteForm({
  config,
  hoursThisMonth,
  isAlwaysPrivate,
}: Output<'getAdminConfig'>): ReactNode {
  // Only what is touched is sent, so two admins don't undo each other.
  const [changes, setChanges] = useState<Partial<AppConfig>>({});
  const save = useAdminChange('updateAppConfig', { success: 'Settings saved' });
  const change = (part: Partial<AppConfig>): void => setChanges({ ...changes, ...part });
  const shown = { ...config, ...changes };

  return (
    <SectionForm
      submitLabel="Save settings"
      state={save}
      onSubmit={() => save.mutate(changes, { onSuccess: () => setChanges({}) })}
    >
      <CheckField
        label="Private site"
        hint={`No sales pages, plans or quotas, and sign-up by invitation.${isAlwaysPrivate ? ' This site was started as private, so it stays on.' : ''}`}
        checked={shown.private_site}
        disabled={isAlwaysPrivate}
        onChange={(private_site) => change({ private_site })}
      />
      <div className="grid gap-4 sm:grid-cols-2">
        {!shown.private_site && (
          <SelectField
            label="Who can sign up"
            value={shown.sign_up}
            onChange={({ target }) =>
              change({ sign_up: AppConfig.shape.sign_up.parse(target.value) })
            }
          >
            <option value="open">Anyone</option>
            <option value="domains">Addresses at some domains</option>
            <option value="closed">Nobody</option>
          </SelectField>
        )}
        <NumberField
          label="Hours of audio a month, for all users"
          hint={`${hoursThisMonth.toFixed(1)} used so far. Empty means no cap.`}
          initial={config.monthly_audio_hours}
          onChange={(monthly_audio_hours) => change({ monthly_audio_hours })}
        />
      </div>
      {!shown.private_site && shown.sign_up === 'domains' && (
        <TextField
          label="Domains"
          hint="Separated by commas."
          defaultValue={shown.sign_up_domains.join(', ')}
          onChange={({ target }) =>
            change({ sign_up_domains: target.value.split(/[\s,]+/).filter(Boolean) })
          }
        />
      )}
      <CheckField
        label="Automations"
        hint="When they are off, none runs and none can be changed. Nothing is deleted."
        checked={shown.automations}
        onChange={(automations) => change({ automations })}
      />
      <CheckField
        label="Maintenance mode"
        hint="Everyone but admins sees a notice and can change nothing. Running work finishes."
        checked={shown.maintenance_mode}
        onChange={(maintenance_mode) => change({ maintenance_mode })}
      />
      {shown.maintenance_mode && (
        <TextField
          label="Notice"
          value={shown.maintenance_message}
          onChange={({ target }) => change({ maintenance_message: target.value })}
        />
      )}
    </SectionForm>
  );
}

function OperatorForm({ operator }: { operator: Operator }): ReactNode {
  const [changes, setChanges] = useState<Partial<Operator>>({});
  const save = useAdminChange('updateAppConfig', { success: 'Operator saved' });
  const change = (part: Partial<Operator>): void => setChanges({ ...changes, ...part });
  const shown = { ...operator, ...changes };

  return (
    <SectionForm submitLabel="Save the operator" state={save} onSubmit={() => save.mutate(changes)}>
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label="Legal name"
          value={shown.operator_name}
          onChange={({ target }) => change({ operator_name: target.value })}
        />
        <TextField
          label="Public e-mail address"
          type="email"
          value={shown.operator_email}
          onChange={({ target }) => change({ operator_email: target.value })}
        />
      </div>
      <TextAreaField
        label="Postal address"
        rows={3}
        value={shown.operator_address}
        onChange={({ target }) => change({ operator_address: target.value })}
      />
    </SectionForm>
  );
}

function PublicServiceSections(): ReactNode {
  return (
    <>
      <Section
        title="Operator"
        description="Who runs this site. The legal and contact pages show it."
      >
        <Loaded query={useAdminQuery('getAdminConfig', {})} what="The operator">
          {({ config }) => <OperatorForm operator={config} />}
        </Loaded>
      </Section>
      <Section title="Blog">
        <ActionRow
          title="Posts"
          action={<ButtonLink to="/blog-editor">Open the editor</ButtonLink>}
        >
          Write, publish and delete them. A new site starts with three guides.
        </ActionRow>
      </Section>
      <Loaded query={useAdminQuery('listUploadLimits', {})} what="The limits">
        {({ limits }) => limits.map((row) => <LimitsForm key={row.plan_type} row={row} />)}
      </Loaded>
    </>
  );
}

export function SettingsTab(): ReactNode {
  const isPrivate = useSiteFact('isPrivate');
  return (
    <>
      <Section title="Site">
        <Loaded query={useAdminQuery('getAdminConfig', {})} what="The settings">
          {(data) => <SiteForm {...data} />}
        </Loaded>
      </Section>
      <LanguageModelSection />
      {!isPrivate && <PublicServiceSections />}
    </>
  );
}
