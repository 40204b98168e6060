import { type ReactNode, useEffect } from 'react';
import { startsBy } from '#core/records/automation.ts';
import { useAreAutomationsOn, useAutomations } from '#web/product/automations/use-automations.ts';
import { SelectField } from '#web/shared/ui/fields.tsx';

interface AutomationFieldProps {
  workspaceId: string;
  folderId: string | null;
  value: string | null;
  onChange: (automationId: string | null) => void;
}

/** Shown only where the workspace has automations to choose from. */
export function AutomationField(props: AutomationFieldProps): ReactNode {
  const { workspaceId, folderId, value, onChange } = props;
  const { data: automations } = useAutomations(workspaceId);
  const isOn = useAreAutomationsOn();

  const isGone = value !== null && automations?.every(({ id }) => id !== value);
  useEffect(() => {
    if (isGone) onChange(null);
  }, [isGone, onChange]);

  if (!isOn || !automations || automations.length === 0) return null;
  const anyway = automations.filter((automation) =>
    startsBy(automation, { event: 'completed', folder_id: folderId }),
  );
  return (
    <SelectField
      label="Automation"
      hint={anyway.length > 0 && `Runs here anyway: ${anyway.map(({ name }) => name).join(', ')}`}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value || null)}
    >
      <option value="">{anyway.length > 0 ? 'No other' : 'None'}</option>
      {automations.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
