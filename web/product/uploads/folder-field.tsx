import { type ReactNode, useEffect } from 'react';
import { useFolders } from '#web/product/folders/use-folders.ts';
import { SelectField } from '#web/shared/ui/fields.tsx';

interface FolderFieldProps {
  workspaceId: string;
  value: string | null;
  onChange: (folderId: string | null) => void;
}

/** Shown only where the workspace has folders to choose from. */
export function FolderField({ workspaceId, value, onChange }: FolderFieldProps): ReactNode {
  const { data: folders } = useFolders(workspaceId);

  const isGone = value !== null && folders?.every(({ id }) => id !== value);
  useEffect(() => {
    if (isGone) onChange(null);
  }, [isGone, onChange]);

  if (!folders || folders.length === 0) return null;
  return (
    <SelectField
      label="Folder"
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value || null)}
    >
      <option value="">Unorganised</option>
      {folders.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
