import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type KnownVoice, MAX_KNOWN_VOICES } from '#core/records/voices.ts';
import { knownVoicesKey, knownVoicesQuery } from '#web/product/workspaces/known-voices.ts';
import { useChange } from '#web/shared/api/use-change.ts';
import { factLine, formatClock, formatDate } from '#web/shared/lib/format.ts';
import { Button } from '#web/shared/ui/button.tsx';
import { Dialog } from '#web/shared/ui/dialog.tsx';
import { Loaded } from '#web/shared/ui/loaded.tsx';

function VoiceRow({ workspaceId, voice }: { workspaceId: string; voice: KnownVoice }): ReactNode {
  const { id, name, seconds, created_at } = voice;
  const forget = useChange('forgetVoice', {
    outdates: [knownVoicesKey(workspaceId)],
    failure: 'Failed to forget the voice',
  });
  return (
    <li className="flex items-center gap-4 py-2.5">
      <p className="min-w-0 flex-1 wrap-anywhere">
        <bdi className="font-medium">{name}</bdi>
        <span className="block text-xs text-muted">
          {factLine(formatDate(created_at), `from ${formatClock(seconds * 1000)} of speech`)}
        </span>
      </p>
      <Button
        size="small"
        aria-label={`Forget ${name}`}
        busy={forget.isPending}
        onClick={() => forget.mutate({ id: workspaceId, voiceId: id })}
      >
        Forget
      </Button>
    </li>
  );
}

function VoiceList({
  workspaceId,
  voices,
}: {
  workspaceId: string;
  voices: KnownVoice[];
}): ReactNode {
  if (voices.length === 0) {
    return (
      <p className="leading-6">
        No voice is remembered. In a transcript, name a speaker and choose Remember voice, which is
        offered for files that the default speech model made.
      </p>
    );
  }
  return (
    <div>
      <ul className="divide-y">
        {voices
          .toSorted((a, b) => a.name.localeCompare(b.name))
          .map((voice) => (
            <VoiceRow key={voice.id} workspaceId={workspaceId} voice={voice} />
          ))}
      </ul>
      <p className="mt-2 text-xs leading-5 text-muted">
        {voices.length} of {MAX_KNOWN_VOICES} used. Forgetting a voice deletes its print, and leaves
        the names in your transcripts.
      </p>
    </div>
  );
}

export function KnownVoicesDialog(props: { workspaceId: string; onClose: () => void }): ReactNode {
  const { workspaceId, onClose } = props;
  const query = useQuery(knownVoicesQuery(workspaceId));
  return (
    <Dialog
      narrow
      title="Known voices"
      description="When one of these people speaks in a file of this workspace, their name is suggested."
      onClose={onClose}
    >
      <Loaded query={query} what="The voices">
        {(voices) => <VoiceList workspaceId={workspaceId} voices={voices} />}
      </Loaded>
    </Dialog>
  );
}
