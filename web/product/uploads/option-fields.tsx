import type { ReactNode } from 'react';
import { SettingsFields } from '#web/product/transcriptions/settings-fields.tsx';
import type { Settings } from '#web/product/transcriptions/settings.ts';
import { AutomationField } from './automation-field.tsx';
import { FolderField } from './folder-field.tsx';
import { NotifyField } from './notify-field.tsx';

export interface Place {
  workspaceId: string;
  folderId: string | null;
}

export type ChosenOptions = Settings & Place & { automationId?: string | null; script?: string };

interface OptionFieldsProps {
  value: ChosenOptions;
  onChange: (options: ChosenOptions) => void;
}

/** How a new file is to be transcribed, where it goes, and what is then done with it. */
export function OptionFields({ value, onChange }: OptionFieldsProps): ReactNode {
  return (
    <div className="flex flex-col gap-4">
      <SettingsFields value={value} onChange={(settings) => onChange({ ...value, ...settings })} />
      <FolderField
        workspaceId={value.workspaceId}
        value={value.folderId}
        onChange={(folderId) => onChange({ ...value, folderId })}
      />
      <AutomationField
        workspaceId={value.workspaceId}
        folderId={value.folderId}
        value={value.automationId ?? null}
        onChange={(automationId) => onChange({ ...value, automationId })}
      />
      <NotifyField />
    </div>
  );
}
