import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { forgetDraftsOf } from '#web/product/document/session/draft-slot.ts';
import { useFollowJob } from '#web/product/jobs/followed-jobs.ts';
import { useProfile } from '#web/product/profile/use-profile.ts';
import { api } from '#web/shared/api/client.ts';
import { forgetSession } from '#web/shared/auth/sign-out.ts';
import { deviceStorage, tabStorage } from '#web/shared/lib/browser-storage.ts';
import { messageOf } from '#web/shared/lib/errors.ts';
import { useSiteFact } from '#web/shared/site/site-state.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Callout } from '#web/shared/ui/callout.tsx';
import { Dialog, DialogActions, DialogForm } from '#web/shared/ui/dialog.tsx';
import { TextField } from '#web/shared/ui/fields.tsx';
import { ActionRow, Section } from '#web/shared/ui/section.tsx';

interface DataSectionProps {
  /** Removes the recordings that this browser keeps for a user. */
  forgetRecordings: (userId: string) => Promise<void>;
}

function DeleteAccountDialog(props: DataSectionProps & { onClose: () => void }): ReactNode {
  const { forgetRecordings, onClose } = props;
  const { id } = useProfile().profile;
  const [email, setEmail] = useState('');
  const deletion = useMutation({
    mutationFn: () => api('deleteAccount', { email }),
    async onSuccess() {
      await Promise.allSettled([forgetRecordings(id), forgetDraftsOf(id)]);
      for (const key of deviceStorage.keys()) if (key.includes(id)) deviceStorage.remove(key);
      for (const key of tabStorage.keys()) tabStorage.remove(key);
      forgetSession();
    },
  });
  return (
    <Dialog
      narrow
      title="Delete your account?"
      description="Every file, transcript and share link goes, and any subscription ends at once. Members lose the workspaces that you own, with their uploads. What you added to other people's stays, under your name. This can't be undone."
      onClose={onClose}
    >
      <DialogForm onSubmit={deletion.mutate}>
        <TextField
          label="Type your e-mail address to confirm"
          type="email"
          autoComplete="off"
          value={email}
          onChange={({ target }) => setEmail(target.value)}
        />
        {deletion.error && <Callout tone="danger">{messageOf(deletion.error)}</Callout>}
        <DialogActions>
          <Button type="submit" variant="danger" busy={deletion.isPending || deletion.isSuccess}>
            Delete my account
          </Button>
        </DialogActions>
      </DialogForm>
    </Dialog>
  );
}

export function DataSection(props: DataSectionProps): ReactNode {
  const isPrivate = useSiteFact('isPrivate');
  const [isDeleting, setDeleting] = useState(false);
  const exporting = useMutation({
    mutationFn: () => api('exportAccount', {}),
    onSuccess: useFollowJob(),
    meta: { failure: 'Failed to export your data' },
  });
  return (
    <Section title="Your data">
      <ActionRow
        title="Export all my data"
        action={
          <Button busy={exporting.isPending} onClick={() => exporting.mutate()}>
            Export
          </Button>
        }
      >
        One ZIP of your account, workspaces, {!isPrivate && 'credit history, messages, '}share links
        and every transcript. Download media from each file's menu.
      </ActionRow>
      <hr />
      <ActionRow
        title="Delete my account"
        action={
          <Button className="text-danger-ink" onClick={() => setDeleting(true)}>
            Delete…
          </Button>
        }
      >
        Removes your account and your workspaces from this site and this browser
        {!isPrivate && ', and ends any subscription'}.
      </ActionRow>
      {isDeleting && <DeleteAccountDialog {...props} onClose={() => setDeleting(false)} />}
    </Section>
  );
}
