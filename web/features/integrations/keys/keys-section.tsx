import { type ReactNode, useState } from 'react';
import { AUDIO_API_PATH } from '#core/audio-api/limits.ts';
import { API_KEY_PREFIX, type ApiKey } from '#core/records/api-key.ts';
import { useChange } from '#web/shared/api/use-change.ts';
import { factLine, formatDate, formatMoment } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { ConfirmDialog, Named } from '#web/shared/ui/confirm-dialog.tsx';
import { Loaded } from '#web/shared/ui/loaded.tsx';
import { ActionRow, Section } from '#web/shared/ui/section.tsx';
import { Rows } from '../rows.tsx';
import { NewKeyDialog } from './new-key-dialog.tsx';
import { API_KEYS_KEY, useApiKeys } from './queries.ts';

function KeyRow({ apiKey }: { apiKey: ApiKey }): ReactNode {
  const { id, name, ends_with, created_at, last_used_at } = apiKey;
  const [isAsking, setAsking] = useState(false);
  const revoke = useChange('revokeApiKey', {
    outdates: [API_KEYS_KEY],
    failure: 'Failed to revoke the key',
  });

  const action = (
    <Button size="small" busy={revoke.isPending} onClick={() => setAsking(true)}>
      Revoke
    </Button>
  );
  return (
    <li>
      <ActionRow title={<bdi>{name}</bdi>} action={action}>
        {factLine(
          `${API_KEY_PREFIX}…${ends_with}`,
          `Created ${formatDate(created_at)}`,
          last_used_at ? `Last used ${formatMoment(last_used_at)}` : 'Never used',
        )}
      </ActionRow>
      {isAsking && (
        <ConfirmDialog
          title="Revoke this key?"
          action="Revoke"
          onConfirm={() => revoke.mutate({ id })}
          onClose={() => setAsking(false)}
        >
          Whatever uses <Named>{name}</Named> stops working at once. This can't be undone.
        </ConfirmDialog>
      )}
    </li>
  );
}

export function KeysSection(): ReactNode {
  const [isAdding, setAdding] = useState(false);
  return (
    <Section
      title="API keys"
      description={`A key reaches your transcriptions, folders and exports, but never your account or billing. It also works in programs for OpenAI's audio API, with the address ${location.origin}${AUDIO_API_PATH}.`}
    >
      <Loaded query={useApiKeys()} what="Your keys">
        {(keys) => (
          <Rows
            whenEmpty="With a key, a script can send files and fetch their subtitles."
            addLabel="Create a key"
            onAdd={() => setAdding(true)}
          >
            {keys.map((key) => (
              <KeyRow key={key.id} apiKey={key} />
            ))}
          </Rows>
        )}
      </Loaded>
      {isAdding && <NewKeyDialog onClose={() => setAdding(false)} />}
    </Section>
  );
}
