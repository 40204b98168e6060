import { useMutation, useQuery } from '@tanstack/react-query';
import { Copy, Link2, Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LinkAccess, type ShareLink } from '#core/records/share-link.ts';
import type { Transcription } from '#core/records/transcription.ts';
import { AnonymiseField } from '#web/product/workspaces/anonymise-field.tsx';
import { api } from '#web/shared/api/client.ts';
import { copyText } from '#web/shared/lib/clipboard.ts';
import { factLine, formatMoment } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { CheckField } from '#web/shared/ui/check-field.tsx';
import { Dialog } from '#web/shared/ui/dialog.tsx';
import { SelectField } from '#web/shared/ui/fields.tsx';
import { IconButton } from '#web/shared/ui/icon-button.tsx';

const DAY_MS = 24 * 60 * 60_000;
const LIFETIMES = [
  { days: 1, label: 'After a day' },
  { days: 7, label: 'After a week' },
  { days: 30, label: 'After 30 days' },
  { days: 0, label: 'Never' },
];

const ACCESS: Record<LinkAccess, string> = {
  read: 'Read',
  comment: 'Comment',
  correct: 'Correct',
};

interface LinkProps {
  id: string;
  /** The list of links has changed. */
  onChange: () => Promise<unknown>;
}

function LinkRow({ id, link, onChange }: LinkProps & { link: ShareLink }): ReactNode {
  const { token, with_media, expires_at, access, is_anonymised } = link;
  const address = `${window.location.origin}/share/${token}`;
  const revoke = useMutation({
    mutationFn: () => api('revokeShareLink', { id, token }),
    onSettled: onChange,
    meta: { failure: 'Failed to revoke the link' },
  });
  return (
    <li className="flex items-center gap-1 py-2.5">
      <div className="min-w-0 flex-1">
        <input
          readOnly
          aria-label="Link"
          value={address}
          className="w-full truncate rounded-sm font-medium"
          onFocus={({ target }) => target.select()}
        />
        <p className="text-xs leading-5 text-muted">
          {factLine(
            access !== 'read' && `Guests can ${access}`,
            is_anonymised && 'Anonymised',
            with_media ? 'With the recording' : 'Text only',
            expires_at ? `Expires ${formatMoment(expires_at)}` : 'Never expires',
          )}
        </p>
      </div>
      <IconButton
        label="Copy the link"
        icon={<Copy />}
        onClick={() => void copyText(address, 'Link')}
      />
      <Button size="small" busy={revoke.isPending} onClick={() => revoke.mutate()}>
        Revoke
      </Button>
    </li>
  );
}

function NewLink({ id, workspaceId, onChange }: LinkProps & { workspaceId: string }): ReactNode {
  const [days, setDays] = useState(7);
  const [withMedia, setWithMedia] = useState(true);
  const [chosen, setAccess] = useState<LinkAccess>('read');
  const [is_anonymised, setAnonymised] = useState(false);
  const access = is_anonymised ? 'read' : chosen;
  const create = useMutation({
    mutationFn() {
      const expires_at = days > 0 ? new Date(Date.now() + days * DAY_MS).toISOString() : null;
      return api('createShareLink', {
        id,
        with_media: withMedia,
        expires_at,
        access,
        is_anonymised,
      });
    },
    onSuccess: onChange,
    meta: { failure: 'Failed to make the link' },
  });
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        <SelectField
          label="Guests can"
          disabled={is_anonymised}
          value={access}
          onChange={({ target }) => setAccess(LinkAccess.parse(target.value))}
        >
          {LinkAccess.options.map((each) => (
            <option key={each} value={each}>
              {ACCESS[each]}
            </option>
          ))}
        </SelectField>
        <SelectField
          label="Expires"
          value={days}
          onChange={({ target }) => setDays(Number(target.value))}
        >
          {LIFETIMES.map((lifetime) => (
            <option key={lifetime.days} value={lifetime.days}>
              {lifetime.label}
            </option>
          ))}
        </SelectField>
      </div>
      <CheckField
        label="Include the recording"
        hint={is_anonymised ? 'Its sound alone, with the names silent.' : undefined}
        checked={withMedia}
        onChange={setWithMedia}
      />
      <AnonymiseField workspaceId={workspaceId} checked={is_anonymised} onChange={setAnonymised} />
      <Button
        variant="primary"
        icon={<Link2 />}
        className="self-start"
        busy={create.isPending}
        onClick={() => create.mutate()}
      >
        Make a link
      </Button>
    </>
  );
}

function ShareDialog({
  transcription,
  onClose,
}: {
  transcription: Transcription;
  onClose: () => void;
}): ReactNode {
  const { id, workspace_id } = transcription;
  const { data: links = [], refetch } = useQuery({
    queryKey: ['share-links', id],
    queryFn: async ({ signal }) => (await api('listShareLinks', { id }, { signal })).links,
    meta: { failure: 'Failed to load the links' },
  });
  return (
    <Dialog
      title="Share"
      description="Anyone with a link can read and download the latest revision. They need no account, and see no earlier revision, nor your team's comments."
      onClose={onClose}
    >
      <NewLink id={id} workspaceId={workspace_id} onChange={refetch} />
      {links.length > 0 && (
        <ul aria-label="Links" className="-mb-2 divide-y border-t">
          {links.map((link) => (
            <LinkRow key={link.token} id={id} link={link} onChange={refetch} />
          ))}
        </ul>
      )}
    </Dialog>
  );
}

export function ShareButton({ transcription }: { transcription: Transcription }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={<Share2 className="text-muted" />} onClick={() => setOpen(true)}>
        Share
      </Button>
      {isOpen && <ShareDialog transcription={transcription} onClose={() => setOpen(false)} />}
    </>
  );
}
