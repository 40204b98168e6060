import { type ReactNode, useState } from 'react';
import type { Profile } from '#core/records/profile.ts';
import { useUpdateProfile } from '#web/product/profile/use-profile.ts';
import { useTheme } from '#web/shared/theme/theme-provider.tsx';
import { SelectField, TextField } from '#web/shared/ui/fields.tsx';
import { Section, SectionForm } from '#web/shared/ui/section.tsx';

export function ProfileSection({ profile }: { profile: Profile }): ReactNode {
  const [name, setName] = useState(profile.display_name);
  const update = useUpdateProfile();
  const { mode, setMode } = useTheme();
  return (
    <Section title="Profile" description={<span className="wrap-anywhere">{profile.email}</span>}>
      <SectionForm
        submitLabel="Save name"
        state={update}
        onSubmit={() => update.mutate({ display_name: name })}
      >
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField
            label="Name"
            autoComplete="name"
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <SelectField
            label="Theme"
            hint="For this browser. It changes at once."
            value={mode}
            onChange={({ target }) => setMode(target.value === 'dark' ? 'dark' : 'light')}
          >
            <option value="light">Light</option>
            <option value="dark">Dark</option>
          </SelectField>
        </div>
      </SectionForm>
    </Section>
  );
}
