import type { ReactNode } from 'react';
import { useFolders } from '#web/product/folders/use-folders.ts';
import { SelectField } from '#web/shared/ui/fields.tsx';

interface FolderSelectProps {
  label: string;
  /** What choosing no folder means. */
  none: string;
  workspaceId: string;
  value: string | null;
  onChange: (folderId: string | null) => void;
}

export function FolderSelect(props: FolderSelectProps): ReactNode {
  const { label, none, workspaceId, value, onChange } = props;
  const folders = useFolders(workspaceId).data;
  const isGone = value !== null && folders?.every(({ id }) => id !== value);
  return (
    <SelectField
      label={label}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value || null)}
    >
      {isGone && <option value={value}>A folder that was deleted</option>}
      <option value="">{none}</option>
      {folders?.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
