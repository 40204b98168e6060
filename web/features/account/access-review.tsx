import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useSyncExternalStore } from 'react';
import { api } from '#web/shared/api/client.ts';
import { isReviewDue, setReviewDue } from '#web/shared/auth/access-review.ts';
import { factLine, formatMoment } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Dialog } from '#web/shared/ui/dialog.tsx';

/** Something that reaches the account, or what is in it, with no password. */
interface Access {
  id: string;
  kind: string;
  name: string;
  created_at: string;
  revoke: () => Promise<unknown>;
}

/** Newest first, since an intruder's would be. */
async function listAccess(): Promise<Access[]> {
  const [{ keys }, { webhooks }, { links }] = await Promise.all([
    api('listApiKeys', {}),
    api('listWebhooks', {}),
    api('listAllShareLinks', {}),
  ]);
  return [
    ...keys.map(({ id, name, created_at }) => ({
      id,
      name,
      created_at,
      kind: 'API key',
      revoke: () => api('revokeApiKey', { id }),
    })),
    ...webhooks.map(({ id, name, created_at }) => ({
      id,
      name,
      created_at,
      kind: 'Webhook',
      revoke: () => api('deleteWebhook', { id }),
    })),
    ...links.map(({ token, file_name, created_at, transcription_id }) => ({
      id: token,
      name: file_name,
      created_at,
      kind: 'Share link',
      revoke: () => api('revokeShareLink', { id: transcription_id, token }),
    })),
  ].sort((a, b) => b.created_at.localeCompare(a.created_at));
}

function AccessRow({ kind, name, created_at, revoke }: Access): ReactNode {
  const queries = useQueryClient();
  const revoking = useMutation({
    mutationFn: revoke,
    onSettled: () => queries.refetchQueries({ type: 'active', stale: true }),
    meta: { failure: 'Failed to revoke it' },
  });
  return (
    <li className="flex items-center gap-3 px-3.5 py-2">
      <p className="min-w-0 flex-1">
        <bdi className="block truncate font-medium">{name}</bdi>
        <span className="text-xs text-muted">{factLine(kind, formatMoment(created_at))}</span>
      </p>
      <Button
        size="small"
        aria-label={`Revoke ${name}`}
        busy={revoking.isPending}
        onClick={() => revoking.mutate()}
      >
        Revoke
      </Button>
    </li>
  );
}

function ReviewDialog(): ReactNode {
  const { data: all } = useQuery({
    queryKey: ['access'],
    queryFn: listAccess,
    gcTime: 0,
    meta: { failure: 'Failed to list your keys and share links' },
  });
  const finish = (): void => setReviewDue(false);
  const isEmpty = all?.length === 0;
  useEffect(() => {
    if (isEmpty) setReviewDue(false);
  }, [isEmpty]);
  if (!all || isEmpty) return null;

  return (
    <Dialog
      title="Check what still has access"
      description="Every other device is signed out. These work without your password, so revoke any that you don’t recognise."
      onClose={finish}
    >
      <ul className="max-h-80 divide-y overflow-y-auto rounded-lg border">
        {all.map((access) => (
          <AccessRow key={access.id} {...access} />
        ))}
      </ul>
      <Button variant="primary" autoFocus className="self-end" onClick={finish}>
        Done
      </Button>
    </Dialog>
  );
}

export function AccessReview(): ReactNode {
  return useSyncExternalStore(isReviewDue.subscribe, isReviewDue.get) && <ReviewDialog />;
}
