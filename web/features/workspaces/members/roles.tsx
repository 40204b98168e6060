import type { ReactNode } from 'react';
import { MemberRole } from '#core/records/roles.ts';

export const ROLE_WORDING: Record<MemberRole, { name: string; may: string }> = {
  viewer: { name: 'Viewer', may: 'read, listen and export' },
  commenter: { name: 'Commenter', may: 'read, export, highlight and comment' },
  editor: { name: 'Editor', may: 'upload, edit, share and delete files' },
};

export function RoleOptions(): ReactNode {
  return MemberRole.options.toReversed().map((role) => (
    <option key={role} value={role}>
      {ROLE_WORDING[role].name}
    </option>
  ));
}
