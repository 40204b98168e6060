import type { Role } from '#core/records/roles.ts';
import type { Transcription } from '#core/records/transcription.ts';
import { useUserId } from '#web/shared/auth/use-user-id.ts';
import { useWorkspaces } from './use-workspaces.ts';

/** What the user is in a file's workspace. It is undefined until that is known. */
export function useRole({ user_id, workspace_id }: Transcription): Role | undefined {
  const { data: workspaces, isPending } = useWorkspaces();
  if (useUserId() === user_id) return 'owner';
  return (
    workspaces?.find(({ id }) => id === workspace_id)?.role ?? (isPending ? undefined : 'viewer')
  );
}
