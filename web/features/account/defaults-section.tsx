import { type ReactNode, useState } from 'react';
import type { Profile } from '#core/records/profile.ts';
import { useUpdateProfile } from '#web/product/profile/use-profile.ts';
import { SettingsFields } from '#web/product/transcriptions/settings-fields.tsx';
import { lastSettings } from '#web/product/uploads/last-settings.ts';
import { CheckField } from '#web/shared/ui/check-field.tsx';
import { Section, SectionForm } from '#web/shared/ui/section.tsx';

export function DefaultsSection({ profile }: { profile: Profile }): ReactNode {
  const [defaults, setDefaults] = useState(profile.transcription_defaults);
  const update = useUpdateProfile();
  return (
    <Section
      title="Transcription defaults"
      description="What an upload or a recording starts with."
    >
      <SectionForm
        submitLabel="Save defaults"
        state={update}
        onSubmit={() => update.mutate({ transcription_defaults: defaults })}
      >
        <CheckField
          label="Always start with the same settings"
          hint="Otherwise each browser remembers your last choices."
          checked={defaults !== null}
          onChange={(isFixed) => setDefaults(isFixed ? lastSettings() : null)}
        />
        {defaults && <SettingsFields value={defaults} onChange={setDefaults} />}
      </SectionForm>
    </Section>
  );
}
